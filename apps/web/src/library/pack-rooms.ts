// A pack's record also lists rooms that are deleted, in case they are brought back. These keep their places.

/** Puts a room where `target` stands. */
export function moveRoom(ids: readonly string[], id: string, target: string): string[] {
  if (!ids.includes(id) || !ids.includes(target)) return [...ids];
  return ids.filter((each) => each !== id).toSpliced(ids.indexOf(target), 0, id);
}

/** Returns a room that was taken out of `before` to the list as it is `now`, behind the nearest room that it followed. */
export function putBack(now: readonly string[], before: readonly string[], id: string): string[] {
  if (now.includes(id)) return [...now];
  const leader = before.slice(0, before.indexOf(id)).findLast((each) => now.includes(each));
  return now.toSpliced(leader === undefined ? 0 : now.indexOf(leader) + 1, 0, id);
}
