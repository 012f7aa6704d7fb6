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
