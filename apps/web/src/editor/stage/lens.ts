import { sizeOfRows, type Cell, type Size } from '@critical-mass/core';
import {
  cellAt,
  fitted,
  pointIn,
  settled,
  showing,
  tethered,
  zoomed,
  type Camera,
  type Point,
} from '@critical-mass/player/board/camera.ts';
import { clamp } from '@critical-mass/ui/clamp.ts';
import type { Editor, EditorState } from '../model/editor.ts';

/** Room for the rulers, which are above the room and to its left. */
const MARGIN = 24;

const SMALL_STAGE = 360;

export function cameraOf(
  { camera, history }: Pick<EditorState, 'camera' | 'history'>,
  viewport: Size,
): Camera {
  if (camera) return camera;
  // A small stage cannot spare the same margin on the other two sides.
  const [room, shift] = [sizeOfRows(history.draft.rows), viewport.height < SMALL_STAGE ? MARGIN / 2 - 2 : 0];
  const { cell, left, top } = fitted(room, viewport, MARGIN - shift);
  return { cell, left: left + shift, top: top + shift };
}

/** Joins an editor to the element that shows its room: from pixels to cells, and zooming and panning. */
export class Lens {
  private hasGrip = false;
  private element: HTMLElement | null = null;
  private readonly editor: Editor;

  constructor(editor: Editor) {
    this.editor = editor;
  }

  attach(element: HTMLElement | null): void {
    this.element = element;
  }

  /** While the view is being panned or pinched, no drag may start. */
  get isGripped(): boolean {
    return this.hasGrip;
  }

  grip(isGripped: boolean): void {
    this.hasGrip = isGripped;
  }

  focus(): void {
    // The cell cursor shows where keys will act; a ring around the whole room would only distract.
    this.element?.focus({ preventScroll: true, focusVisible: false });
  }

  get viewport(): Size {
    return { width: this.element?.clientWidth ?? 0, height: this.element?.clientHeight ?? 0 };
  }

  get camera(): Camera {
    return cameraOf(this.editor.state, this.viewport);
  }

  pointOf(event: { clientX: number; clientY: number }): Point {
    return this.element ? pointIn(this.element, event) : { x: 0, y: 0 };
  }

  cellOf(event: { clientX: number; clientY: number }): Cell {
    return cellAt(this.camera, this.pointOf(event));
  }

  /** The nearest cell in view, so that a stroke which leaves the stage stops at its edge. */
  cellInViewOf(event: { clientX: number; clientY: number }): Cell {
    const [{ x, y }, { width, height }] = [this.pointOf(event), this.viewport];
    return cellAt(this.camera, { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
  }

  /** After the stage has changed size, the same spot is in its middle, and as much of the room in view as can be. */
  refit(before: Size): void {
    const { viewport, editor } = this;
    const { camera } = editor.state;
    if (!camera) return;
    const [left, top] = [
      camera.left + (viewport.width - before.width) / 2,
      camera.top + (viewport.height - before.height) / 2,
    ];
    editor.set({ camera: settled({ ...camera, left, top }, sizeOfRows(editor.draft.rows), viewport) });
  }

  look(camera: Camera): void {
    this.editor.set({ camera: tethered(camera, sizeOfRows(this.editor.draft.rows), this.viewport) });
  }

  zoom(factor: number, about?: Point): void {
    const { camera, viewport } = this;
    // Small cells must still change by a whole pixel.
    const wanted = (factor > 1 ? Math.ceil : Math.floor)(camera.cell * factor);
    this.look(zoomed(camera, wanted, about ?? { x: viewport.width / 2, y: viewport.height / 2 }));
  }

  reveal(cell: Cell): void {
    const { camera } = this.editor.state;
    if (camera) this.look(showing(camera, cell, this.viewport, MARGIN));
  }
}
