import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { useWords } from '../../words/workshop.ts';
import { showKey } from './ActionButton.tsx';
import { ACTIONS, type ActionId } from './actions.ts';

export function HelpDialog({ onClose }: { onClose: () => void }) {
  const { editor } = useWords();
  const shortcuts = (Object.keys(ACTIONS) as ActionId[]).flatMap((id) => {
    const key = ACTIONS[id].keys?.[0];
    return key ? [[editor.actions[id], key]] : [];
  });
  const sections = [
    { title: editor.help.touch, rows: editor.help.touches, only: 'touch-only' },
    { title: editor.help.cursor, rows: editor.help.cursorKeys },
    { title: editor.help.pointer, rows: editor.help.gestures, only: 'mouse-only' },
    { title: editor.help.shortcuts, rows: shortcuts },
  ];
  return (
    <Dialog title={editor.actions.help} wide onClose={onClose}>
      {sections.map(({ title, rows, only = '' }) => (
        <section key={title} className={`stack ${only}`}>
          <h3 className="plate">{title}</h3>
          <dl className="shortcuts">
            {rows.map(([label, key = '']) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  <kbd>{showKey(key)}</kbd>
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
