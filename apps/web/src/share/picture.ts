import type { Draft } from '@critical-mass/level';
import { paintArea, wholeRoom } from '@critical-mass/player/art/paint.ts';
import { PLAIN_LOOK } from '@critical-mass/player/art/tiles.ts';

const LONGEST_SIDE = 1280;
const CAPTION = 64;

/** The room as a PNG, with its title and author under it. */
export function makePicture(draft: Draft): Promise<Blob | null> {
  const area = wholeRoom(draft);
  const scale = Math.min(96, Math.floor(LONGEST_SIDE / Math.max(area.width, area.height)));
  const caption = [draft.title, draft.author].filter(Boolean).join(' · ');
  const canvas = document.createElement('canvas');
  canvas.width = area.width * scale;
  canvas.height = area.height * scale + (caption ? CAPTION : 0);
  const context = canvas.getContext('2d');
  if (context) {
    context.fillStyle = '#16211f';
    context.fillRect(0, 0, canvas.width, canvas.height);
    paintArea(context, draft, area, scale, PLAIN_LOOK.light);
    context.fillStyle = '#ffc857';
    context.font = "600 28px 'Rubik Variable', sans-serif";
    context.textAlign = 'center';
    context.fillText(caption, canvas.width / 2, area.height * scale + 42, canvas.width - 32);
  }
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}
