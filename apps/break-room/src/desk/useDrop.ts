import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { useState, type DOMAttributes, type DragEvent } from 'react';

const carriesFile = ({ dataTransfer }: { dataTransfer: DataTransfer | null }) =>
  dataTransfer?.types.includes('Files') ?? false;

/**
 * Takes a file that is dropped on an element. One that misses never replaces the page; it goes to
 * the target that `takesStrays`, if there is one.
 */
export function useDrop(
  onFile: (file: File) => void,
  takesStrays: boolean,
): { isOver: boolean; target: DOMAttributes<Element> } {
  const [isOver, setOver] = useState(false);
  function take(event: DragEvent | globalThis.DragEvent, isMine: boolean) {
    setOver(false);
    if (!carriesFile(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const file = event.dataTransfer?.files[0];
    if (file && isMine) onFile(file);
  }
  useWindowEvent('dragover', (event) => carriesFile(event) && event.preventDefault());
  useWindowEvent('drop', (event) => take(event, takesStrays));
  return {
    isOver,
    target: {
      onDragOver: (event) => setOver(carriesFile(event)),
      onDragLeave: () => setOver(false),
      onDrop: (event) => take(event, true),
    },
  };
}
