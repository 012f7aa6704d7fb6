import { useMemo } from 'react';
import { encode } from 'uqr';
import { useWords } from '../words/workshop.ts';

/** The most bytes that the largest QR code holds. */
const CAPACITY = 2953;

const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: 'nearest' });

export function QrCode({ link }: { link: string }) {
  const { share } = useWords();
  const code = useMemo(
    () => (link.length <= CAPACITY ? encode(link, { ecc: 'L', border: 4 }) : null),
    [link],
  );
  if (!code) return <p className="soft">{share.tooLongForQr}</p>;
  const squares = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  const side = Math.min(440, code.size * 4);
  return (
    <svg
      ref={bringIntoView}
      className="qr-code"
      role="img"
      aria-label={share.qrCode}
      viewBox={`0 0 ${code.size} ${code.size}`}
      width={side}
      shapeRendering="crispEdges"
    >
      <path d={`M0 0h${code.size}v${code.size}H0z`} fill="#fff" />
      <path d={squares.join('')} />
    </svg>
  );
}
