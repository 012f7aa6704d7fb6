import { Check } from './Check.tsx';
import { Field } from './Field.tsx';
import { useCommonWords } from './language.ts';
import { Select } from './Select.tsx';
import { changeSettings, LONGEST_NAME, useSettings } from './settings.ts';

/** The settings that hold in both apps. `onVolume` should play something, so that the change is heard. */
export function Preferences({ onVolume }: { onVolume: () => void }) {
  const { settings: words, scores } = useCommonWords();
  const settings = useSettings();
  // Each language goes by its own name, so that it can be found from any other.
  const choices = {
    language: { auto: words.auto, en: 'English', pl: 'Polski' },
    theme: { auto: words.auto, light: words.light, dark: words.dark },
  };
  return (
    <>
      {(['language', 'theme'] as const).map((name) => (
        <Select<string>
          key={name}
          label={words[name]}
          options={Object.entries(choices[name])}
          value={settings[name]}
          onChange={(value) => changeSettings({ [name]: value })}
        />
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
      <Check
        label={words.hasSound}
        isOn={settings.hasSound}
        onChange={(hasSound) => changeSettings({ hasSound })}
      />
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
              onVolume();
            }}
          />
        )}
      </Field>
    </>
  );
}
