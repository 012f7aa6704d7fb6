import { decode, load, type Loaded } from '@critical-mass/level';
import { firstFitting } from '@critical-mass/text/encodings.ts';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { href } from '@critical-mass/ui/route.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { EncodingDialog } from '@critical-mass/ui/EncodingDialog.tsx';
import { useFileWords } from '../words/files.ts';
import { useWords } from '../words/words.ts';
import { fetchLevel, isWebAddress, type FetchFault } from './fetch-level.ts';

/** A `url=` link makes the browser call another host, so the player decides. */
export default function AskToFetch({
  address,
  onLoaded,
}: {
  address: string;
  onLoaded: (loaded: Loaded) => void;
}) {
  const { app } = useWords();
  const files = useFileWords();
  const isAllowed = isWebAddress(address);
  const [state, setState] = useState<'asking' | 'fetching' | FetchFault>(isAllowed ? 'asking' : 'scheme');
  const [unclear, setUnclear] = useState<Uint8Array | null>(null);
  async function fetchIt() {
    setState('fetching');
    const result = await fetchLevel(address);
    setState(typeof result === 'string' ? result : 'asking');
    if (typeof result === 'string') return;
    if (decode(result).error && firstFitting(result)) setUnclear(result);
    else onLoaded(load(result));
  }
  return (
    <>
      {isAllowed && <p>{files.askToFetch(new URL(address).host)}</p>}
      <p className="soft">{address.slice(0, 500)}</p>
      {state !== 'asking' && state !== 'fetching' && (
        <p className="notice" role="alert">
          {files.fetchFaults[state]}
        </p>
      )}
      <div className="cluster">
        {isAllowed && (
          <Button
            icon={Download}
            tone="primary"
            label={state === 'fetching' ? files.fetching : files.fetch}
            disabled={state === 'fetching'}
            onClick={() => void fetchIt()}
          />
        )}
        <LinkButton href={href('')} label={app.cancel} />
      </div>
      {unclear && (
        <EncodingDialog
          name={address}
          bytes={unclear}
          onChoose={(text) => onLoaded(load(text))}
          onClose={() => setUnclear(null)}
        />
      )}
    </>
  );
}
