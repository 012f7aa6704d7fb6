import { Random } from '@critical-mass/random';
import { playEffect } from '@critical-mass/sound/speaker.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { characterOf, isForAnotherControl } from '@critical-mass/ui/keys.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { Check, Crosshair, Dices, Eraser, RotateCw } from 'lucide-react';
import { useState } from 'react';
import type { CellLook } from '../../kit/CellGrid.tsx';
import { SOUNDS } from '../../kit/sounds.ts';
import { Status } from '../../kit/Status.tsx';
import { useWording } from '../../kit/wording.ts';
import { shipName, spanOf } from './describe.ts';
import { dockOf, heldAt, press, take, turn, type Dock } from './dock.ts';
import { cellsOf, KINDS, LENGTHS, nameOf, randomFleet, refusalOf, shipAt, type Fleet } from './fleet.ts';
import { Sea, type ShownShip } from './Sea.tsx';
import { ShipIcon } from './ShipArt.tsx';
import { battleshipWords, type Words } from './words.ts';

function newsOf(words: Words, { held, isDown, news }: Dock): string {
  if (news && 'refused' in news)
    return words.refusals[news.refused.reason](shipName(words, news.refused.other));
  const placed = news ? `${words.ships[news.placed.kind]}: ${spanOf(news.placed)}. ` : '';
  if (!held) return placed + words.ready;
  return (
    placed +
    words.holding(shipName(words, held), words.squares(LENGTHS[held]), isDown ? words.down : words.across)
  );
}

export function Placing({ seed, onReady }: { seed: number; onReady: (fleet: Fleet) => void }) {
  const words = useWording(battleshipWords);
  const [dock, setDock] = useState(() => dockOf([]));
  const [pointed, setPointed] = useState<number | null>(null);
  const [actions, setActions] = useState(0);
  const [focusKey, setFocusKey] = useState(0);
  const { fleet, held } = dock;
  const isRefusal = ({ news }: Dock) => news !== undefined && 'refused' in news;

  function change(next: Dock) {
    if (next === dock) return;
    setDock(next);
    setActions(actions + 1);
    playEffect(isRefusal(next) ? SOUNDS.refused : SOUNDS.tap);
  }

  useWindowEvent('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isForAnotherControl(event)) return;
    if (characterOf(event) === 'r') change(turn(dock, pointed ?? undefined));
  });

  /** Over a placed ship there is no preview, because a press there picks that ship up. */
  function previewAt(cell: number | null): ShownShip[] {
    const ship = cell === null || shipAt(fleet, cell) ? undefined : heldAt(dock, cell);
    return ship ? [{ ship, state: refusalOf(fleet, ship) ? 'refused' : 'fits' }] : [];
  }

  const margins = new Set(held && fleet.flatMap((ship) => cellsOf(ship, 1)));
  function look(cell: number): CellLook {
    const ship = shipAt(fleet, cell);
    if (ship) return { label: `${nameOf(cell)}, ${shipName(words, ship.kind)}`, className: 'fleet-open' };
    const fits = previewAt(cell)[0]?.state !== 'refused';
    return {
      label: `${nameOf(cell)}, ${fits ? words.water : words.noRoom}`,
      className: margins.has(cell) ? 'fleet-clear' : held && 'fleet-open',
    };
  }

  return (
    <div className="fleet-placing">
      <Sea
        label={words.own}
        ships={[...fleet.map((ship) => ({ ship, state: 'afloat' as const })), ...previewAt(pointed)]}
        look={look}
        focusKey={focusKey}
        onPoint={setPointed}
        onPress={(cell) => {
          setPointed(cell);
          change(press(dock, cell));
        }}
        onAlternate={(cell) => {
          setPointed(cell);
          change(turn(dock, cell));
        }}
      />
      <Status turn={actions} tone={isRefusal(dock) ? 'bad' : undefined}>
        {newsOf(words, dock)}
      </Status>
      <div className="fleet-tools">
        <div className="fleet-dock" role="group" aria-label={words.dock}>
          {KINDS.map((kind) => {
            const isPlaced = fleet.some((ship) => ship.kind === kind);
            return (
              <button
                key={kind}
                type="button"
                className="button"
                aria-pressed={kind === held}
                onClick={() => {
                  change(take(dock, kind));
                  setFocusKey(focusKey + 1);
                }}
              >
                <ShipIcon kind={kind} />
                <span>
                  {isPlaced && <Check role="img" aria-label={words.onBoard} />}
                  {words.ships[kind]}
                </span>
              </button>
            );
          })}
        </div>
        <div className="pair">
          <Button icon={RotateCw} label={words.rotate} disabled={!held} onClick={() => change(turn(dock))} />
          <Button
            icon={Dices}
            label={words.atRandom}
            // Streams from 0 up belong to the computer's fleet and shots.
            onClick={() => change(dockOf(randomFleet(new Random(seed, -1 - actions))))}
          />
          <Button icon={Eraser} label={words.clear} onClick={() => change(dockOf([]))} />
          <Button
            icon={Crosshair}
            tone="primary"
            label={words.start}
            disabled={!!held}
            onClick={() => onReady(fleet)}
          />
        </div>
      </div>
    </div>
  );
}
