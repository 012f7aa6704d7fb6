import { allErrors, makeLink, mendableOf, propose, type Loaded } from '@critical-mass/level';
import { Play, Wrench } from 'lucide-react';
import { useMemo } from 'react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { go, href } from '@critical-mass/ui/route.ts';
import { importRooms } from '../library/import-rooms.ts';
import { hideOpenDialog } from '../open/opening.ts';
import { useWords } from '../words/workshop.ts';
import { keepText } from './open-text.ts';
import { ProposalView } from './ProposalView.tsx';
import { useOnce } from './useOnce.ts';

function leaveFor(address: string): void {
  go(address);
  hideOpenDialog();
}

/** The way on from an input that did not open. */
export function Remedy({ loaded }: { loaded: Loaded }) {
  const { open, mend } = useWords();
  const [mendable, proposal] = useMemo(() => [mendableOf(loaded), propose(loaded)] as const, [loaded]);
  const errors = allErrors(loaded);
  const isSokoban = errors[0]?.code === 'sokoban';
  // The editor can take only what it holds exactly. Anything else is mended as text.
  const mendIt = useOnce(async () => {
    if (proposal && (isSokoban || proposal.guesses.length === 0))
      leaveFor(await importRooms(proposal.content));
    else if (mendable) leaveFor(href('mend', { id: await keepText(mendable) }));
  });

  const { link } = loaded;
  if (link && errors.every(({ place }) => place.path?.[0] === 'moves')) {
    const address = proposal ? makeLink(proposal.content, '') : href('play', { url: link.data });
    return <Button icon={Play} tone="primary" label={mend.withoutReplay} onClick={() => leaveFor(address)} />;
  }
  if (!isSokoban)
    return mendable && <Button icon={Wrench} tone="primary" label={open.mend} data-once onClick={mendIt} />;
  if (!proposal) return <p>{mend.sokobanTooLarge}</p>;
  return (
    <>
      <ProposalView proposal={proposal} />
      <Button icon={Wrench} tone="primary" label={mend.openSokoban} data-once onClick={mendIt} />
    </>
  );
}
