import { useWords } from '../words/workshop.ts';
import { ActionButton } from './actions/ActionButton.tsx';
import { ActionMenu } from './actions/ActionMenu.tsx';
import type { ActionId } from './actions/actions.ts';
import { useEditorState } from './workbench.ts';

const buttons = (ids: readonly ActionId[]) => ids.map((id) => <ActionButton key={id} id={id} />);

export function Toolbar() {
  const { editor } = useWords();
  return (
    <div className="toolbar">
      <ActionMenu />
      <div className="tools" role="group" aria-label={editor.tools}>
        {buttons(['move', 'pencil', 'line', 'rectangle', 'block', 'fill', 'eraser', 'select'])}
      </div>
      <div className="tools roomy-only">{buttons(['mirrorLeftRight', 'mirrorTopBottom'])}</div>
      <div className="tools roomy-only">{buttons(['zoomOut', 'zoomIn', 'fit'])}</div>
      <ActionButton id="panel" show="shrinks" />
    </div>
  );
}

/** Floats over the room while the Select tool is in hand. */
export function SelectionBar() {
  const { editor } = useWords();
  const isSelecting = useEditorState((state) => state.tool === 'select');
  if (!isSelecting) return null;
  return (
    <div className="selection-bar" role="group" aria-label={editor.selection}>
      {buttons([
        'selectAll',
        'cut',
        'copy',
        'paste',
        'erase',
        'rotate',
        'flipLeftRight',
        'flipTopBottom',
        'dismiss',
      ])}
    </div>
  );
}
