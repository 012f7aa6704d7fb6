import type { ReactNode, SyntheticEvent } from 'react';
import { href } from '@critical-mass/ui/route.ts';

const SHORT = 200;

/** A room's address is that of its list, with its id added. */
export const addressOf = (list: string, id: string) => `${list}${list.includes('?') ? '&' : '?'}room=${id}`;

/**
 * A share link holds its whole pack, so a thousand copies of it would sink the page. Such a link
 * has a stand-in for an address until it is pressed or focused, which precedes every way of following it.
 */
export function RoomLink({ list, id, children }: { list: string; id: string; children: ReactNode }) {
  if (list.length <= SHORT) return <a href={addressOf(list, id)}>{children}</a>;
  const standIn = href('play', { room: id });
  const point = (address: string) => (event: SyntheticEvent<HTMLAnchorElement>) =>
    event.currentTarget.setAttribute('href', address);
  const fill = point(addressOf(list, id));
  return (
    <a
      href={standIn}
      onPointerDown={fill}
      onFocus={fill}
      onClick={fill}
      onContextMenu={fill}
      onBlur={point(standIn)}
    >
      {children}
    </a>
  );
}
