import type { ComponentProps } from 'react';
import { useStore } from 'zustand';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../../words/workshop.ts';
import { useWorkbench } from '../workbench.ts';
import { ACTIONS, type ActionId } from './actions.ts';

export function showKey(key: string): string {
  return key.replace('Mod', /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl');
}

export function useAction(id: ActionId) {
  const { editor, lens } = useWorkbench();
  const action = ACTIONS[id];
  return {
    label: useWords().editor.actions[id],
    icon: action.icon,
    key: action.keys?.[0],
    isEnabled: useStore(editor.store, (state) => action.isEnabled?.(state) ?? true),
    isOn: useStore(editor.store, (state) => action.isOn?.(state)),
    run: () => action.run(editor, lens),
  };
}

type Props = { id: ActionId } & Pick<ComponentProps<typeof Button>, 'show' | 'tone' | 'className'>;

export function ActionButton({ id, show = 'icon', tone = 'quiet', className = '' }: Props) {
  const { lens } = useWorkbench();
  const { label, icon, key, isEnabled, isOn, run } = useAction(id);
  return (
    <Button
      {...{ icon, label, show, tone }}
      className={`action-${id} ${className}`}
      title={key ? `${label} (${showKey(key)})` : label}
      aria-pressed={isOn}
      aria-disabled={!isEnabled}
      onClick={(event) => {
        // After a click, Enter and Space should act on the room and not press this button again.
        if (event.detail > 0) lens.focus();
        if (isEnabled) run();
      }}
    />
  );
}
