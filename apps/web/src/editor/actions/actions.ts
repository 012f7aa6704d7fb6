import { glyphAt, sizeOfRows } from '@critical-mass/core';
import { makeMoves, parseMoves, turnCell, turnCommands, turnRows, type Turning } from '@critical-mass/level';
import {
  BoxSelect,
  BrushCleaning,
  ClipboardPaste,
  Copy,
  Crosshair,
  Dices,
  Download,
  Eraser,
  FilePlus,
  FlipVertical2,
  FlipHorizontal2,
  FolderOpen,
  Hand,
  Keyboard,
  LayoutTemplate,
  LibraryBig,
  Maximize,
  PaintBucket,
  Pencil,
  Pipette,
  Play,
  RectangleHorizontal,
  Redo2,
  RotateCw,
  Scaling,
  Scissors,
  Share2,
  Slash,
  SlidersHorizontal,
  SquareSplitHorizontal,
  SquareSplitVertical,
  StepForward,
  Trash2,
  Undo2,
  X,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from 'lucide-react';
import { go, href } from '@critical-mass/ui/route.ts';
import { showOpenDialog } from '../../open/opening.ts';
import { downloadDraft } from '../download-draft.ts';
import type { Editor, EditorState } from '../model/editor.ts';
import { interiorOf } from '../model/geometry.ts';
import { erase } from '../model/selection.ts';
import type { Lens } from '../stage/lens.ts';
import { pickAt } from '../stage/pointers.ts';
import { carryOn, startTest } from '../test-run.ts';
import type { ToolId } from '../tools/index.ts';
import type { Mirror } from '../tools/tool.ts';
import { copiesNatively, copyToClipboard, pasteFromClipboard } from './clipboard.ts';

/** The toolbar, the menu, the shortcuts and the help sheet are all made from these. */
export interface Action {
  readonly icon: LucideIcon;
  /** By character; `Mod` is Ctrl or Cmd. The first is the one to show. */
  readonly keys?: readonly string[];
  /** Whether to leave its keys to the browser, which turns them into a clipboard event. */
  readonly isNative?: () => boolean;
  readonly isEnabled?: (state: EditorState) => boolean;
  readonly isOn?: (state: EditorState) => boolean;
  readonly run: (editor: Editor, lens: Lens) => void;
}

const tool = (id: ToolId, icon: LucideIcon, key: string): Action => ({
  icon,
  keys: [key],
  isOn: (state) => state.tool === id,
  run: (editor) => editor.choose(id),
});

const mirror = (axis: keyof Mirror, icon: LucideIcon, key: string): Action => ({
  icon,
  keys: [key],
  isOn: (state) => state.mirror[axis],
  run: (editor) => editor.set({ mirror: { ...editor.state.mirror, [axis]: !editor.state.mirror[axis] } }),
});

const hasSelection = (state: EditorState) => state.selection !== null;

const turnSelected = (turning: Turning, icon: LucideIcon, key: string): Action => ({
  icon,
  keys: [key],
  isEnabled: hasSelection,
  run: (editor) => editor.turnSelection(turning),
});

const turnRoom = (turning: Turning, icon: LucideIcon): Action => ({
  icon,
  run: (editor) => {
    const { rows, solution, otherSolutions } = editor.draft;
    const turn = (moves: string) => {
      const parsed = parseMoves(moves);
      return parsed.ok ? makeMoves(turnCommands(parsed.commands, turning)) : moves;
    };
    const turned = {
      rows: turnRows(rows, turning),
      solution: turn(solution),
      otherSolutions: otherSolutions.map(({ name, moves }) => ({ name, moves: turn(moves) })),
    };
    editor.edit(turned, { carry: (cell) => turnCell(cell, sizeOfRows(rows), turning) });
  },
});

const opens = (dialog: EditorState['dialog']) => (editor: Editor) => editor.set({ dialog });

function eraseHere(editor: Editor): void {
  const { selection, cursor, gesture } = editor.state;
  const cell = gesture?.tool === 'move' ? gesture.stroke.from : cursor;
  editor.apply(erase(editor.draft.rows, selection ?? { ...cell, width: 1, height: 1 }));
}

function selectAll(editor: Editor): void {
  editor.choose('select');
  editor.set({ selection: interiorOf(sizeOfRows(editor.draft.rows)) });
}

function dismiss(editor: Editor): void {
  if (editor.state.gesture) editor.cancel();
  else editor.set({ selection: null, highlight: [], preview: null, note: null });
}

const actions = {
  move: tool('move', Hand, 'V'),
  pencil: tool('pencil', Pencil, 'P'),
  line: tool('line', Slash, 'L'),
  rectangle: tool('rectangle', RectangleHorizontal, 'R'),
  block: tool('block', RectangleHorizontal, 'B'),
  fill: tool('fill', PaintBucket, 'F'),
  eraser: tool('eraser', Eraser, 'E'),
  select: tool('select', BoxSelect, 'S'),
  pick: {
    icon: Pipette,
    keys: ['I'],
    run: (editor) => pickAt(editor, glyphAt(editor.draft.rows, editor.state.cursor)),
  },
  mirrorLeftRight: mirror('leftRight', SquareSplitHorizontal, 'M'),
  mirrorTopBottom: mirror('topBottom', SquareSplitVertical, 'Shift+M'),

  undo: {
    icon: Undo2,
    keys: ['Mod+Z', 'Z'],
    isEnabled: ({ history, gesture }) => history.past.length > 0 || gesture !== null,
    run: (editor) => editor.undo(),
  },
  redo: {
    icon: Redo2,
    keys: ['Mod+Y', 'Mod+Shift+Z', 'Y'],
    isEnabled: ({ history }) => history.future.length > 0,
    run: (editor) => editor.redo(),
  },
  selectAll: { icon: BoxSelect, keys: ['Mod+A'], run: selectAll },
  cut: {
    icon: Scissors,
    keys: ['Mod+X'],
    isNative: copiesNatively,
    isEnabled: hasSelection,
    run: (editor) => void copyToClipboard(editor, { cut: true }),
  },
  copy: {
    icon: Copy,
    keys: ['Mod+C'],
    isNative: copiesNatively,
    run: (editor) => void copyToClipboard(editor, { cut: false }),
  },
  paste: {
    icon: ClipboardPaste,
    keys: ['Mod+V'],
    // Reading the clipboard in any other way needs a permission.
    isNative: () => true,
    run: (editor) => void pasteFromClipboard(editor),
  },
  erase: { icon: Trash2, keys: ['Delete', 'Backspace'], run: eraseHere },
  rotate: turnSelected('rotate', RotateCw, 'Q'),
  flipLeftRight: turnSelected('flipLeftRight', FlipVertical2, 'H'),
  flipTopBottom: turnSelected('flipTopBottom', FlipHorizontal2, 'Shift+H'),
  dismiss: { icon: X, keys: ['Escape'], run: dismiss },

  resize: { icon: Scaling, keys: ['Shift+R'], run: opens('resize') },
  rotateRoom: turnRoom('rotate', RotateCw),
  flipRoomLeftRight: turnRoom('flipLeftRight', FlipVertical2),
  flipRoomTopBottom: turnRoom('flipTopBottom', FlipHorizontal2),
  clear: {
    icon: BrushCleaning,
    run: (editor) =>
      editor.apply({
        ...erase(editor.draft.rows, interiorOf(sizeOfRows(editor.draft.rows))),
        note: undefined,
      }),
  },

  zoomIn: { icon: ZoomIn, keys: ['+', '='], run: (_, lens) => lens.zoom(1.25) },
  zoomOut: { icon: ZoomOut, keys: ['-'], run: (_, lens) => lens.zoom(0.8) },
  fit: { icon: Maximize, keys: ['Shift+F'], run: (editor) => editor.set({ camera: null }) },
  panel: {
    icon: SlidersHorizontal,
    keys: ['D'],
    isOn: (state) => state.panel !== null,
    run: (editor, lens) => {
      editor.set({ panel: editor.state.panel ? null : 'details' });
      if (!editor.state.panel) lens.focus();
    },
  },
  help: { icon: Keyboard, keys: ['?'], run: opens('help') },

  test: { icon: Play, keys: ['T'], run: (editor) => startTest(editor) },
  carryOn: { icon: StepForward, keys: ['C'], isEnabled: ({ paused }) => paused !== null, run: carryOn },
  testHere: {
    icon: Crosshair,
    keys: ['Shift+T'],
    run: (editor) => startTest(editor, { from: editor.state.cursor }),
  },
  share: { icon: Share2, keys: ['Shift+S'], run: opens('share') },
  newRoom: { icon: FilePlus, run: () => go(href('edit')) },
  layouts: { icon: LayoutTemplate, run: opens('layouts') },
  randomRoom: { icon: Dices, run: opens('random') },
  open: { icon: FolderOpen, keys: ['Mod+O'], run: () => showOpenDialog() },
  download: {
    icon: Download,
    keys: ['Mod+S'],
    run: downloadDraft,
  },
  library: { icon: LibraryBig, run: () => go(href('rooms')) },
} satisfies Record<string, Action>;

export type ActionId = keyof typeof actions;

export const ACTIONS: Record<ActionId, Action> = actions;
