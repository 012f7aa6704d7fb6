import { Check, Menu } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { Fragment } from 'react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../../words/workshop.ts';
import { useEditorState, useWorkbench } from '../workbench.ts';
import { showKey, useAction } from './ActionButton.tsx';
import type { ActionId } from './actions.ts';

const GROUPS: ActionId[][] = [
  ['newRoom', 'layouts', 'randomRoom', 'open', 'download', 'library'],
  ['resize', 'rotateRoom', 'flipRoomLeftRight', 'flipRoomTopBottom', 'clear'],
  ['mirrorLeftRight', 'mirrorTopBottom', 'pick', 'paste'],
  ['fit', 'testHere', 'help'],
];

function Item({ id }: { id: ActionId }) {
  const { label, icon: Icon, key, isEnabled, isOn, run } = useAction(id);
  const content = (
    <>
      <Icon aria-hidden size={18} />
      <span className="grow">{label}</span>
      {isOn && <Check aria-hidden size={18} />}
      {key && (
        <kbd className="mouse-only" aria-hidden>
          {showKey(key)}
        </kbd>
      )}
    </>
  );
  const props = { className: 'menu-item', disabled: !isEnabled, onSelect: run };
  if (isOn === undefined) return <DropdownMenu.Item {...props}>{content}</DropdownMenu.Item>;
  return (
    <DropdownMenu.CheckboxItem {...props} checked={isOn}>
      {content}
    </DropdownMenu.CheckboxItem>
  );
}

export function ActionMenu() {
  const words = useWords();
  const { editor, lens } = useWorkbench();
  const hasDialog = useEditorState((state) => state.dialog !== null);
  const isOpen = useEditorState((state) => state.isMenuOpen);
  return (
    <DropdownMenu.Root modal={false} open={isOpen} onOpenChange={(isMenuOpen) => editor.set({ isMenuOpen })}>
      {/* It takes the tap that closes the menu. */}
      {isOpen && <div className="menu-backdrop" data-once />}
      <DropdownMenu.Trigger asChild>
        <Button icon={Menu} show="shrinks" tone="quiet" label={words.editor.menu} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        className="menu"
        align="start"
        collisionPadding={8}
        onCloseAutoFocus={(event) => {
          event.preventDefault();
          if (!hasDialog) lens.focus();
        }}
      >
        {GROUPS.map((group, index) => (
          <Fragment key={index}>
            {index > 0 && <DropdownMenu.Separator className="menu-line" />}
            {group.map((id) => (
              <Item key={id} id={id} />
            ))}
          </Fragment>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
