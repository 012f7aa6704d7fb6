import { Check } from '@critical-mass/ui/Check.tsx';
import { changeSettings, useSettings } from '@critical-mass/ui/settings.ts';
import { useWords } from '../words/words.ts';

export function Switch({ name }: { name: 'hasSound' | 'hasForecast' | 'warnsOfLoss' }) {
  const { settings } = useWords();
  const isOn = useSettings((all) => all[name]);
  return <Check label={settings[name]} isOn={isOn} onChange={(value) => changeSettings({ [name]: value })} />;
}
