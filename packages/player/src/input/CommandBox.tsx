import { parseTypedMoves, type Problem } from '@critical-mass/level';
import { useState } from 'react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Field } from '@critical-mass/ui/Field.tsx';
import { useWords } from '../surroundings.ts';
import type { Player } from '../player.ts';

export function CommandBox({ player, onPlayed }: { player: Player; onPlayed?: () => void }) {
  const { play, game } = useWords();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem | null>(null);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const parsed = parseTypedMoves(text);
        setProblem(parsed.ok ? null : parsed.problem);
        if (!parsed.ok) return;
        player.play(parsed.commands);
        setText('');
        onPlayed?.();
      }}
    >
      <Field
        label={play.typeMoves}
        error={problem ? `${game.problem(problem)} (${game.place(problem.place)})` : undefined}
      >
        {(control) => (
          <div className="cluster">
            <input
              {...control}
              className="grow"
              placeholder={play.movesExample}
              autoCapitalize="off"
              autoComplete="off"
              spellCheck={false}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
            <Button type="submit" label={play.go} />
          </div>
        )}
      </Field>
    </form>
  );
}
