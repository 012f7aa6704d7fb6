import { isDoubleTap } from '@critical-mass/ui/double-tap.ts';
import type { Player } from '../player.ts';
import { cellAt, gripOf, pinched, type Camera, type Grip, type Point } from '../board/camera.ts';

const SWIPE_DISTANCE = 24;

/** Reads pointers on the room in play: a tap walks, a swipe steps, and two fingers pan and zoom. */
export class Gestures {
  private readonly fingers = new Map<number, Point>();
  /** Where a press began that may yet be a tap or a swipe. */
  private pressedAt: Point | null = null;
  private pinch: { camera: Camera; grip: Grip } | null = null;
  private lastTap: PointerEvent | null = null;

  constructor(private readonly player: Player) {}

  press(event: PointerEvent, point: Point, camera: Camera): void {
    const { fingers } = this;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, point);
    const mayPlay = event.isPrimary && event.button === 0 && !this.player.store.getState().playback;
    this.pressedAt = mayPlay ? point : null;
    this.pinch = fingers.size > 1 ? { camera, grip: gripOf(fingers.values()) } : null;
  }

  /** Gives the camera that two fingers ask for. */
  move({ pointerId }: PointerEvent, point: Point): Camera | null {
    const { fingers, pinch, pressedAt } = this;
    if (fingers.has(pointerId)) fingers.set(pointerId, point);
    if (pinch) return pinched(pinch.camera, pinch.grip, gripOf(fingers.values()));
    const [across, down] = pressedAt ? [point.x - pressedAt.x, point.y - pressedAt.y] : [0, 0];
    if (Math.hypot(across, down) < SWIPE_DISTANCE) return null;
    // One swipe is one move, however long it is.
    this.pressedAt = null;
    this.player.play([
      Math.abs(across) > Math.abs(down) ? (across > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up',
    ]);
    return null;
  }

  release(event: PointerEvent, camera: Camera, isFollowing: boolean): void {
    const { pressedAt, lastTap } = this;
    // The view has moved with Homer, so the second half of a double tap is on a cell that was not meant.
    const isMeant = pressedAt && !(isFollowing && lastTap && isDoubleTap(lastTap, event));
    this.lastTap = isMeant ? event : null;
    if (isMeant) this.player.goTo(cellAt(camera, pressedAt));
    this.abandon();
  }

  abandon(): void {
    this.pressedAt = this.pinch = null;
  }
}
