import { useCommonWords } from '@critical-mass/ui/language.ts';
import { changeSettings, LONGEST_NAME, useSettings } from '@critical-mass/ui/settings.ts';

/** Asks whose score this is, and remembers the answer for the next one. */
export function NameField({ onChange }: { onChange: (name: string) => void }) {
  const { scores } = useCommonWords();
  const name = useSettings((settings) => settings.playerName);
  return (
    <input
      className="grow"
      aria-label={scores.yourName}
      placeholder={scores.yourName}
      maxLength={LONGEST_NAME}
      value={name}
      onChange={({ target }) => {
        changeSettings({ playerName: target.value });
        onChange(target.value);
      }}
    />
  );
}
