/** Whether a key press or a paste belongs to a text field, a dialog or a menu rather than to the screen. */
export function isForAnotherControl({ target }: Event): boolean {
  if (document.querySelector('dialog[open]')) return true;
  const owners = 'input:not([type=checkbox]), textarea, select, [role=menu], [data-owns-keys]';
  return target instanceof Element && target.closest(owners) !== null;
}

/** Whether Space or Enter would press the focused control. */
export function pressesControl({ target, key }: KeyboardEvent): boolean {
  const isControl = target instanceof Element && target.closest('button, a, summary, input') !== null;
  return isControl && (key === ' ' || key === 'Enter');
}

/** The key's character in lower case. On a layout without Latin letters, the letter in the same place. */
export function characterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isForeign = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key) && /^Key[A-Z]$/.test(code);
  return (isForeign ? code.slice(3) : key).toLowerCase();
}
