/** Opening brings in the library, which playing a link can do without. */
export function openLater(input: File | string): void {
  void import('./open-input.ts').then(({ openInput }) => openInput(input));
}
