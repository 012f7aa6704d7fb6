import { X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../../words/workshop.ts';
import type { PanelId } from '../model/editor.ts';
import { SolverPanel } from '../solving/panel/SolverPanel.tsx';
import { useEditorState, useWorkbench } from '../workbench.ts';
import { DetailsPanel } from './DetailsPanel.tsx';
import { KindsPanel } from './KindsPanel.tsx';
import './panels.css';
import { ProblemsPanel } from './ProblemsPanel.tsx';
import { TextPanel } from './TextPanel.tsx';

const PANELS = {
  details: DetailsPanel,
  kinds: KindsPanel,
  problems: ProblemsPanel,
  solver: SolverPanel,
  text: TextPanel,
};

export function Panel() {
  const words = useWords();
  const { editor, lens } = useWorkbench();
  const panel = useEditorState((state) => state.panel);
  const hasPendingText = useEditorState((state) => state.unapplied !== null);
  if (!panel) return null;
  const Content = PANELS[panel];
  return (
    <Tabs.Root
      onKeyDown={({ key }) => {
        if (key === 'Escape') lens.focus();
      }}
      className="panel"
      value={panel}
      onValueChange={(id) => editor.set({ panel: id as PanelId })}
    >
      <div className="panel-head">
        <Tabs.List className="tabs" aria-label={words.editor.actions.panel}>
          {(Object.keys(PANELS) as PanelId[]).map((id) => (
            <Tabs.Trigger
              key={id}
              value={id}
              className={id === 'text' && hasPendingText ? 'pending' : undefined}
            >
              {words.editor.panels[id]}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Button
          icon={X}
          show="icon"
          tone="quiet"
          label={words.app.close}
          onClick={() => {
            editor.set({ panel: null });
            lens.focus();
          }}
        />
      </div>
      <Tabs.Content key={panel} value={panel} className={`panel-body stack panel-${panel}`}>
        <Content />
      </Tabs.Content>
    </Tabs.Root>
  );
}
