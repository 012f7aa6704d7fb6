import { changeSettings, useSettings } from '../app/settings.ts';
import { useWords } from '../words/words.ts';

export function Switch({ name }: { name: 'hasSound' | 'hasForecast' | 'warnsOfLoss' }) {
  const { settings } = useWords();
  const isOn = useSettings((all) => all[name]);
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ target }) => changeSettings({ [name]: target.checked })}
      />
      {settings[name]}
    </label>
  );
}
