/** Moves the focus out of an item that is about to leave its list, to the next one or to the list's section. */
export function focusNeighbourOf(control: HTMLElement): void {
  const item = control.closest('li') ?? control;
  const neighbour = [item.nextElementSibling, item.previousElementSibling, item.closest('section')]
    .flatMap((element) =>
      element?.matches('button') ? [element] : [...(element?.querySelectorAll('a, button, input') ?? [])],
    )
    .find((element) => !item.contains(element));
  if (neighbour instanceof HTMLElement) neighbour.focus();
}
