import { Notice } from '../app/Notice.tsx';
import { changeSettings, LONGEST_NAME, useSettings } from '../app/settings.ts';
import { playCue } from '../sound/sound.ts';
import { Field } from '../ui/Field.tsx';
import { useWords } from '../words/words.ts';
import { Switch } from './Switch.tsx';

export default function SettingsScreen() {
  const { settings: words, scores } = useWords();
  const settings = useSettings();
  // Each language goes by its own name, so that it can be found from any other.
  const choices = {
    language: { auto: words.auto, en: 'English', pl: 'Polski' },
    theme: { auto: words.auto, light: words.light, dark: words.dark },
  };
  return (
    <Notice title={words.title}>
      {(['language', 'theme'] as const).map((name) => (
        <Field key={name} label={words[name]}>
          {(control) => (
            <select
              {...control}
              value={settings[name]}
              onChange={({ target }) => changeSettings({ [name]: target.value })}
            >
              {Object.entries(choices[name]).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </Field>
      ))}
      <Field label={scores.yourName} hint={words.nameHint}>
        {(control) => (
          <input
            {...control}
            maxLength={LONGEST_NAME}
            value={settings.playerName}
            onChange={({ target }) => changeSettings({ playerName: target.value })}
          />
        )}
      </Field>
      <Switch name="hasSound" />
      <Field label={words.volume}>
        {(control) => (
          <input
            {...control}
            type="range"
            max={1}
            step={0.1}
            value={settings.volume}
            disabled={!settings.hasSound}
            onChange={({ target }) => {
              changeSettings({ volume: target.valueAsNumber });
              playCue('sample');
            }}
          />
        )}
      </Field>
      <Switch name="hasForecast" />
      <p className="soft">{words.forecastHint}</p>
      <Switch name="warnsOfLoss" />
    </Notice>
  );
}
