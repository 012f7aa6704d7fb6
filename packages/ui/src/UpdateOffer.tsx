import { Button } from './Button.tsx';
import { useCommonWords } from './language.ts';
import { applyUpdate, useUpdate } from './offline.ts';
import { toast } from './toast.ts';

/** For an app's first screen, where there is no game or edit to interrupt. */
export function UpdateOffer() {
  const { update: words } = useCommonWords();
  const { waiting } = useUpdate();
  async function update() {
    if (!(await applyUpdate())) toast(words.closeOtherTabs);
  }
  return (
    waiting && (
      <div className="notice cluster">
        <p className="grow">{words.updateReady}</p>
        <Button label={words.update} onClick={() => void update()} />
      </div>
    )
  );
}
