import { scores } from '@critical-mass/fame/scores.ts';
import { useIsBackedUp } from '@critical-mass/storage/backed-up.ts';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { BackupBar } from '@critical-mass/ui/BackupBar.tsx';
import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { useWording } from '../kit/wording.ts';
import { shellWords } from './words.ts';

/** The main game makes the backup, which holds these scores too. */
export function BackupAdvice() {
  const { backUp } = useWording(shellWords);
  const isBackedUp = useIsBackedUp();
  const records = useShelf(scores)?.records ?? [];
  const isAtRisk = records.some((score) => score.deletedAt === null && !isBackedUp(score));
  return isAtRisk && <BackupBar action={<LinkButton href="../#/rooms" label={backUp} />} />;
}
