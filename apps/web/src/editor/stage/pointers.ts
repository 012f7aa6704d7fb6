import { FLOOR, glyphAt, sameCell } from '@critical-mass/core';
import { gripOf, pinched, type Camera, type Grip, type Point } from '@critical-mass/player/board/camera.ts';
import type { Editor } from '../model/editor.ts';
import { isMovable } from '../tools/drag.ts';
import type { Lens } from './lens.ts';

/** How far a pointer moves before a click becomes a drag, in pixels. */
export const DRAG_DISTANCE = 5;

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

type Mode =
  | { type: 'idle' | 'drawing' | 'dropping' }
  /** On a piece, with the Move tool: either a drag or a click that picks it up. */
  | { type: 'pressing'; at: Point }
  | { type: 'panning'; camera: Camera; grip: Grip };

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Reads mouse, pen and touch on the room: one pointer draws, and two fingers pan and zoom. */
export class Pointers {
  private readonly down = new Map<number, Point>();
  private mode: Mode = { type: 'idle' };
  private readonly editor: Editor;
  private readonly lens: Lens;

  constructor(editor: Editor, lens: Lens) {
    this.editor = editor;
    this.lens = lens;
  }

  /** Returns true if this press may go on to drag a piece. */
  press(event: PointerEvent): boolean {
    const { editor, lens } = this;
    if (event.isPrimary) this.down.clear();
    lens.grip(false);
    this.down.set(event.pointerId, lens.pointOf(event));
    if (this.down.size > 1 || event.button === MIDDLE_BUTTON) {
      if (editor.state.gesture?.by !== 'held') editor.cancel();
      this.startPanning();
      return false;
    }
    if (editor.state.preview) {
      // What is under the pointer may not be what the room has there.
      editor.set({ preview: null });
      this.mode = { type: 'idle' };
      return false;
    }
    const cell = lens.cellOf(event);
    const { rows } = editor.draft;
    // A finger has no hover, so it taps one piece after another to read about them. That must not swap them.
    const from = editor.state.gesture?.stroke.from;
    const isAnotherPiece = from && !sameCell(from, cell) && isMovable(rows, cell);
    if (isAnotherPiece && event.pointerType === 'touch' && editor.state.tool === 'move') editor.cancel();
    editor.pointAt(cell, 'pointer');
    editor.anchorCursor();
    this.mode = { type: 'idle' };
    if (event.button === RIGHT_BUTTON) this.draw(event, 'eraser');
    else if (event.altKey) pickAt(editor, glyphAt(rows, cell));
    else if (editor.state.gesture?.by === 'held') this.mode = { type: 'dropping' };
    else if (editor.state.tool !== 'move') this.draw(event, editor.state.tool);
    else if (isMovable(rows, cell)) this.mode = { type: 'pressing', at: lens.pointOf(event) };
    else this.startPanning();
    return this.mode.type === 'pressing';
  }

  move(event: PointerEvent): void {
    const { editor, lens, mode } = this;
    const point = lens.pointOf(event);
    if (this.down.has(event.pointerId)) this.down.set(event.pointerId, point);
    else if (event.pointerType === 'touch') return;
    if (mode.type === 'panning') {
      const grip = gripOf(this.down.values());
      const isStill =
        grip.spread === 0 && apart(grip.centre, mode.grip.centre) < DRAG_DISTANCE && !editor.state.camera;
      if (!isStill) lens.look(pinched(mode.camera, mode.grip, grip));
    } else if (mode.type === 'pressing') {
      if (apart(point, mode.at) > DRAG_DISTANCE) this.mode = { type: 'idle' };
    } else if (editor.state.gesture?.by !== 'drag') {
      // A browser may fold several moves into one event, and a fast curve needs them all.
      const folded =
        mode.type === 'drawing' && 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
      for (const each of [...folded, event]) editor.pointAt(lens.cellInViewOf(each), 'pointer');
    }
  }

  release(event: PointerEvent): void {
    const { editor, mode } = this;
    if (!this.down.delete(event.pointerId)) return;
    if (mode.type === 'panning' && this.down.size > 0) {
      this.startPanning();
      return;
    }
    this.mode = { type: 'idle' };
    this.lens.grip(false);
    // A tap beside the room puts a piece back. Only dragging it out removes it.
    if (mode.type === 'dropping' && !editor.state.pointing) editor.cancel();
    else if (mode.type === 'drawing' || mode.type === 'dropping') editor.commit();
    else if (mode.type === 'pressing') editor.begin(editor.state.cursor, 'held', 'move');
  }

  /** The browser has taken the pointer away. */
  abandon(): void {
    this.down.clear();
    this.mode = { type: 'idle' };
    this.lens.grip(false);
    this.editor.cancel();
  }

  leave(event: PointerEvent): void {
    const { pointing, gesture } = this.editor.state;
    if (event.pointerType !== 'touch' && pointing !== 'keys' && !gesture) this.editor.stopHovering();
  }

  wheel(event: WheelEvent): void {
    const { lens } = this;
    const { camera } = lens;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) lens.zoom(Math.exp(-down / 400), lens.pointOf(event));
    else if (this.editor.state.camera)
      lens.look({ ...camera, left: camera.left - across, top: camera.top - down });
  }

  private draw(event: PointerEvent, tool: Editor['state']['tool']): void {
    this.mode = { type: 'drawing' };
    this.editor.begin(this.lens.cellOf(event), 'pointer', tool);
  }

  private startPanning(): void {
    this.lens.grip(true);
    this.mode = { type: 'panning', camera: this.lens.camera, grip: gripOf(this.down.values()) };
  }
}

/** Takes up the piece that a cell shows; bare floor gives the eraser. */
export function pickAt(editor: Editor, glyph: string | undefined): void {
  if (glyph === FLOOR) editor.choose('eraser');
  else if (glyph) editor.pick(glyph);
}
