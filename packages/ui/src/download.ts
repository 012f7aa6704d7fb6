/** A title as a file name that is safe on any system: letters, digits and hyphens only. */
export function fileName(title: string, extension: string): string {
  const words =
    title
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = Array.from(words.join('-')).slice(0, 50).join('') || 'room';
  const isDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem);
  return `${isDevice ? `${stem}-room` : stem}.${extension}`;
}

export function download(name: string, data: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(data);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadJson(title: string, json: string): void {
  download(fileName(title, 'json'), new Blob([json], { type: 'application/json' }));
}
