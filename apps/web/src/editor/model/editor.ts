import {
  glyphAt,
  HOMER,
  findCells,
  isInside,
  sameCell,
  sizeOfRows,
  type Cell,
  type Command,
  type Game,
} from '@critical-mass/core';
import type { Draft, Level, Turning } from '@critical-mass/level';
import { createStore, type StoreApi } from 'zustand';
import type { Camera } from '@critical-mass/player/board/camera.ts';
import { TOOLS, usesBrush, type ToolId } from '../tools/index.ts';
import type { Mirror, Stroke } from '../tools/tool.ts';
import type { Effect, Selection } from './effect.ts';
import { followIdea, type Carry, type Stray } from './follow-idea.ts';
import { lineBetween, nearestIn, wholeOf } from './geometry.ts';
import { newHistory, record, redoEdit, undoEdit, type History } from './history.ts';
import { turnSelection } from './selection.ts';
import type { Note } from './sheet.ts';
import type { UnappliedText } from './typed-text.ts';

export type PanelId = 'details' | 'kinds' | 'problems' | 'solver' | 'text';

export interface Gesture {
  readonly tool: ToolId;
  readonly stroke: Stroke;
  readonly effect: Effect;
  /** `held` gestures stay open between two clicks or key presses, and `shift` ones while Shift is down. */
  readonly by: 'pointer' | 'drag' | 'held' | 'shift';
}

/** A test that was left before its end. */
export interface PausedTest {
  /** The room as it was tested. */
  readonly level: Level;
  readonly commands: readonly Command[];
  readonly isRealStart: boolean;
  readonly leftAt: number;
}

/** Shown in place of the room until anything else is done: a moment of a solution, or a suggested change. */
export interface Preview {
  /** Names the control that shows it. */
  readonly id: string;
  readonly caption: string;
  readonly rows: readonly string[];
  readonly cells: readonly Cell[];
  readonly game?: Game;
}

export interface EditorState {
  readonly history: History;
  readonly gesture: Gesture | null;
  readonly tool: ToolId;
  /** The glyph that the drawing tools put down. */
  readonly brush: string;
  readonly mirror: Mirror;
  readonly cursor: Cell;
  /** What moved the cursor last; null while it is hidden. */
  readonly pointing: 'pointer' | 'keys' | null;
  /** Null keeps the whole room in view. */
  readonly camera: Camera | null;
  readonly selection: Selection | null;
  /** The cells of the problem that is being looked at. */
  readonly highlight: readonly Cell[];
  readonly preview: Preview | null;
  readonly paused: PausedTest | null;
  readonly panel: PanelId | null;
  readonly isMenuOpen: boolean;
  readonly dialog: 'share' | 'resize' | 'help' | 'random' | 'layouts' | null;
  /** What the text view holds while it cannot be read as a room. It is saved with the draft. */
  readonly unapplied: UnappliedText | null;
  readonly note: Note | null;
  /** What happened last, for a screen reader. */
  readonly deed: { readonly type: 'edited' | 'undone' | 'redone' | 'cancelled' | 'chosen' | 'copied' } | null;
}

/** One open room. Pointer, touch, keyboard and drag all come down to these calls. */
export class Editor {
  readonly store: StoreApi<EditorState>;
  /** They wait for one more edit, or for as long as a selection is being moved about. */
  private strays: readonly Stray[] = [];
  /** The last cell that was chosen, as against crossed by the mouse. */
  private anchor: Cell;

  constructor(draft: Draft) {
    this.store = createStore<EditorState>(() => ({
      history: newHistory(draft),
      gesture: null,
      tool: 'move',
      brush: 'J',
      mirror: { leftRight: false, topBottom: false },
      cursor: findCells(draft.rows, (glyph) => glyph === HOMER)[0] ?? { x: 2, y: 2 },
      pointing: null,
      camera: null,
      selection: null,
      highlight: [],
      preview: null,
      paused: null,
      panel: null,
      isMenuOpen: false,
      dialog: null,
      unapplied: null,
      note: null,
      deed: null,
    }));
    this.anchor = this.state.cursor;
  }

  get state(): EditorState {
    return this.store.getState();
  }

  get draft(): Draft {
    return this.state.history.draft;
  }

  set(change: Partial<EditorState>): void {
    this.store.setState(change);
  }

  /** Typing in one field, until the focus leaves it, is one step of history. The idea follows its pieces. */
  edit(change: Partial<Draft>, { typingIn, carry }: { typingIn?: string; carry?: Carry } = {}): void {
    const { draft, strays } = this;
    const isRedrawn = !change.idea && (change.rows ?? change.kinds) && draft.idea.length + strays.length > 0;
    const followed = isRedrawn ? followIdea(draft, { ...draft, ...change }, strays, carry) : null;
    const history = record(
      this.state.history,
      { ...change, ...(followed && { idea: followed.idea }) },
      typingIn,
    );
    const isChanged = history !== this.state.history;
    if (isChanged)
      this.strays = followed?.strays.filter((stray) => carry !== undefined || !strays.includes(stray)) ?? [];
    this.adopt(history, {
      deed: isChanged && !typingIn ? { type: 'edited' } : null,
      note: followed && followed.idea.length < draft.idea.length ? 'idea-lost' : null,
    });
  }

  stopTyping(): void {
    const { history } = this.state;
    if (history.typingIn !== null) this.set({ history: { ...history, typingIn: null } });
  }

  apply({ rows, note, selection, carry }: Effect): void {
    this.edit({ rows }, { carry });
    this.set({ note: this.state.note ?? note ?? null, selection: selection ?? null });
  }

  undo(): void {
    this.strays = [];
    if (this.state.gesture) this.cancel();
    else this.adopt(undoEdit(this.state.history), { deed: { type: 'undone' } });
  }

  redo(): void {
    this.adopt(redoEdit(this.state.history), { deed: { type: 'redone' } });
  }

  choose(tool: ToolId): void {
    const selection = tool === 'select' ? this.state.selection : null;
    this.set({ tool, selection, gesture: null, note: null, deed: { type: 'chosen' } });
  }

  /** Takes up a piece, with a tool that can draw it. */
  pick(brush: string): void {
    const { tool } = this.state;
    this.choose(usesBrush(tool) ? tool : 'pencil');
    this.set({ brush });
  }

  begin(cell: Cell, by: Gesture['by'], tool = this.state.tool, brush = this.state.brush): void {
    const { rows } = this.draft;
    const glyph = tool === 'move' ? (glyphAt(rows, cell) ?? brush) : brush;
    const { mirror, selection } = this.state;
    const stroke = { rows, glyph, mirror, selection, from: cell, to: cell, path: [cell] };
    this.set({
      gesture: { tool, stroke, by, effect: TOOLS[tool](stroke) },
      preview: null,
      note: null,
      deed: null,
    });
  }

  /** Moves the cursor, and with it the end of any open gesture. */
  pointAt(cell: Cell, pointing: 'pointer' | 'keys'): void {
    const { gesture, cursor } = this.state;
    const isInRoom = isInside(sizeOfRows(this.draft.rows), cell);
    const shown = isInRoom ? pointing : null;
    if (gesture && !sameCell(gesture.stroke.to, cell)) {
      const path = [...gesture.stroke.path, ...lineBetween(gesture.stroke.to, cell).slice(1)];
      const stroke = { ...gesture.stroke, to: cell, path };
      this.set({ gesture: { ...gesture, stroke, effect: TOOLS[gesture.tool](stroke) } });
    }
    if (shown !== this.state.pointing || (isInRoom && !sameCell(cursor, cell))) {
      this.set({ cursor: isInRoom ? cell : cursor, pointing: shown, deed: null });
    }
    if (pointing === 'keys') this.anchorCursor();
  }

  anchorCursor(): void {
    this.anchor = this.state.cursor;
  }

  /** The cursor goes back to the cell that was chosen, which is the one that the menu's commands mean. */
  stopHovering(): void {
    this.set({ pointing: null, cursor: nearestIn(wholeOf(sizeOfRows(this.draft.rows)), this.anchor) });
  }

  /** Turns the selection. One that is being dragged is turned in the hand, and the drag goes on. */
  turnSelection(turning: Turning): void {
    const { gesture, selection } = this.state;
    if (!gesture) {
      if (selection) this.apply(turnSelection(this.draft.rows, selection, turning));
      return;
    }
    const held = gesture.effect.selection;
    if (!held) return;
    this.commit();
    this.turnSelection(turning);
    const turned = this.state.selection;
    const { to } = gesture.stroke;
    if (turned)
      this.set({
        gesture: {
          ...gesture,
          effect: { rows: this.draft.rows, selection: turned },
          stroke: {
            ...gesture.stroke,
            rows: this.draft.rows,
            selection: turned,
            isHolding: true,
            from: to,
            path: [to],
          },
        },
      });
  }

  commit(): void {
    const { gesture } = this.state;
    if (gesture) this.apply(gesture.effect);
  }

  cancel(): void {
    if (this.state.gesture) this.set({ gesture: null, deed: { type: 'cancelled' } });
  }

  /** Makes a history current, and keeps the rest of the state true to its room. */
  private adopt(history: History, change: Partial<EditorState>): void {
    const { cursor, brush, camera, unapplied } = this.state;
    const brushId = this.draft.kinds.find((kind) => kind.glyph === brush)?.id;
    const { rows, kinds } = history.draft;
    const [size, oldSize] = [sizeOfRows(rows), sizeOfRows(this.draft.rows)];
    const isResized = size.width !== oldSize.width || size.height !== oldSize.height;
    this.set({
      history,
      gesture: null,
      note: null,
      ...(rows !== this.draft.rows && { selection: null, highlight: [] }),
      ...((rows !== this.draft.rows || kinds !== this.draft.kinds) && { preview: null }),
      cursor: isResized ? nearestIn(wholeOf(size), cursor) : cursor,
      camera: isResized ? null : camera,
      brush: brush === HOMER ? brush : (kinds.find((kind) => kind.id === brushId)?.glyph ?? 'J'),
      unapplied: unapplied && history.draft !== this.draft ? { ...unapplied, isStale: true } : unapplied,
      ...change,
    });
  }
}
