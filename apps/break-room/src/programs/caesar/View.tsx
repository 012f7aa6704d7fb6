import { Check } from '@critical-mass/ui/Check.tsx';
import { Field } from '@critical-mass/ui/Field.tsx';
import { useMemo, useState } from 'react';
import { DataInput } from '../../desk/DataInput.tsx';
import { Notes, Refusal } from '../../desk/Remarks.tsx';
import { Result } from '../../desk/Result.tsx';
import { CopyText, SaveFile } from '../../desk/Save.tsx';
import type { Source } from '../../desk/source.ts';
import { useComputed } from '../../desk/useComputed.ts';
import { useDraftChoice, useDraftNumber } from '../../desk/useDraft.ts';
import { useInput } from '../../desk/useInput.ts';
import { Choice } from '../../kit/Choice.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { NumberInput } from '../../kit/NumberInput.tsx';
import { say, type Outcome } from '../../kit/outcome.ts';
import { useWording } from '../../kit/wording.ts';
import type { Answer, CaesarProblem, Request } from './answer.ts';
import './caesar.css';
import { Candidates } from './Candidates.tsx';
import { shifted } from './cipher.ts';
import { caesarSayings, caesarWords } from './words.ts';

const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const FIRST_SHIFT = 3;

const createWorker = () => new Worker(new URL('./answer.worker.ts', import.meta.url), { type: 'module' });

export default function View() {
  const words = useWording(caesarWords);
  const sayings = useWording(caesarSayings);
  const [mode, setMode] = useDraftChoice('caesar-mode', ['encipher', 'decipher', 'crack']);
  const [shift, setShift] = useDraftNumber('caesar-shift', FIRST_SHIFT);
  const [listUsed, setListUsed] = useDraftChoice('caesar-list', ['built-in', 'own']);
  const hasOwnList = listUsed === 'own';
  const [choice, setChoice] = useState<{ source: Source; list: Source | null; shift: number } | null>(null);
  const plain = useInput('caesar-plain', words.example);
  const secret = useInput('caesar-secret', shifted(words.secretExample, FIRST_SHIFT));
  const own = useInput('caesar-words', words.secretExample.toLowerCase());

  const input = mode === 'encipher' ? plain : secret;
  const { source } = input;
  const list = hasOwnList ? own.source : null;
  const chosen = choice?.source === source && choice.list === list ? choice.shift : null;
  const request = useMemo(
    (): Request =>
      mode === 'crack'
        ? { source, words: list, chosen }
        : { source, shift: mode === 'encipher' ? shift : -shift },
    [mode, source, list, chosen, shift],
  );
  const computed = useComputed<Request, Outcome<Answer, CaesarProblem>>(createWorker, request);
  const { output } = computed;
  const answer = output && 'value' in output ? output.value : null;
  const best = answer?.candidates[0];
  const said = (problem: CaesarProblem) => say<CaesarProblem>(sayings, problem);

  const actions = answer && (
    <>
      {!answer.isCut && <CopyText text={answer.shown} />}
      <SaveFile name="caesar" extension="txt" contents={() => answer.file} />
    </>
  );
  const notes = [
    ...(best ? [best.known > 0 ? words.likeliest(best.shift) : words.noneKnown(best.shift)] : []),
    ...(answer?.isCut ? [words.cut] : []),
  ];
  return (
    <Layout help={words.help}>
      <Choice label={words.mode} hidesLabel options={words.modes} value={mode} onChange={setMode} />
      <DataInput label={mode === 'encipher' ? words.plain : words.secret} of={input} rows={3} wraps />
      {mode === 'crack' ? (
        <>
          <Check
            label={words.ownList}
            isOn={hasOwnList}
            onChange={(isOn) => setListUsed(isOn ? 'own' : 'built-in')}
          />
          {hasOwnList && <DataInput label={words.list} of={own} rows={2} wraps takesStrays={false} />}
        </>
      ) : (
        <>
          <NumberInput
            label={words.shift}
            value={shift}
            min={-25}
            max={25}
            isWhole
            slider={1}
            onChange={setShift}
          />
          <div className="caesar-alphabet" aria-hidden>
            {ALPHABET.map((letter) => (
              <span key={letter}>
                {letter}
                <b>{shifted(letter, mode === 'encipher' ? shift : -shift)}</b>
              </span>
            ))}
          </div>
        </>
      )}
      <Result of={computed} actions={actions}>
        {output && 'problem' in output && (
          <Refusal>{(output.problem.isInList ? `${words.list}. ` : '') + said(output.problem)}</Refusal>
        )}
        {answer && (
          <Field label={words.result}>
            {(control) => (
              <textarea {...control} className="caesar-result" rows={3} readOnly value={answer.shown} />
            )}
          </Field>
        )}
        <Notes lines={notes} />
        {best && (
          <Candidates
            candidates={answer.candidates}
            chosen={chosen ?? best.shift}
            onChoose={(picked) => setChoice({ source, list, shift: picked })}
          />
        )}
      </Result>
    </Layout>
  );
}
