/** Shows the file picker. If it is dismissed, nothing is called. */
export function pickFile(onPicked: (file: File) => void): void {
  const input = document.createElement('input');
  input.type = 'file';
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    if (file) onPicked(file);
  });
  input.click();
}

/** Reads one byte past the limit: enough for the reader to refuse a larger file without holding it. */
export async function bytesOf(file: Blob, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
