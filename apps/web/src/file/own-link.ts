/** The share link that the one-file player holds. Its base is the address of its designer's app. */
export const ownLink = () =>
  document.querySelector<HTMLMetaElement>('meta[name="critical-mass"]')?.content ?? '';
