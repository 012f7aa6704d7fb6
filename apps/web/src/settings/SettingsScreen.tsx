import { Preferences } from '@critical-mass/ui/Preferences.tsx';
import { Notice } from '../app/Notice.tsx';
import { playCue } from '@critical-mass/player/sound/sound.ts';
import { useWords } from '../words/words.ts';
import { Switch } from './Switch.tsx';

export default function SettingsScreen() {
  const { settings: words } = useWords();
  return (
    <Notice title={words.title}>
      <Preferences onVolume={() => playCue('sample')} />
      <Switch name="hasForecast" />
      <p className="soft">{words.forecastHint}</p>
      <Switch name="warnsOfLoss" />
    </Notice>
  );
}
