import { Button } from '@critical-mass/ui/Button.tsx';
import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { FameCard } from '../../kit/Fame.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { Readouts } from '../../kit/Readouts.tsx';
import { useLeaveGuard } from '../../kit/useLeaveGuard.tsx';
import { useSeed } from '../../kit/useSeed.ts';
import { useWording } from '../../kit/wording.ts';
import { kitWords } from '../../kit/words.ts';
import { newBattle, outcomeOf, type Battle } from './battle.ts';
import './battleship.css';
import { Fighting, TABLE } from './Fighting.tsx';
import { Placing } from './Placing.tsx';
import './sea.css';
import { battleshipWords } from './words.ts';

export default function View() {
  const words = useWording(battleshipWords);
  const { newGame } = useWording(kitWords);
  const { seed, nextSeed } = useSeed();
  const [battle, setBattle] = useState<Battle>();
  const { leave, question } = useLeaveGuard(battle !== undefined && !outcomeOf(battle));
  const shots = battle?.enemy.shots ?? [];
  const hits = shots.filter(({ result }) => result !== 'miss').length;

  function restart() {
    nextSeed();
    setBattle(undefined);
  }

  const panel = (
    <>
      <Readouts
        items={[
          [words.shots, shots.length],
          [words.hits, hits],
          [words.accuracy, shots.length > 0 ? `${Math.round((100 * hits) / shots.length)}%` : '–'],
        ]}
      />
      <Button icon={RotateCcw} label={newGame} onClick={() => leave(restart)} />
    </>
  );
  return (
    <Layout help={words.help} panel={panel} more={<FameCard {...TABLE} />}>
      {battle ? (
        <Fighting battle={battle} onChange={setBattle} onAgain={restart} />
      ) : (
        <Placing key={seed} seed={seed} onReady={(fleet) => setBattle(newBattle(seed, fleet))} />
      )}
      {question}
    </Layout>
  );
}
