import { escapeHtml, makeLink, type Content, type Draft } from '@critical-mass/level';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Copy } from 'lucide-react';
import { useMemo } from 'react';
import { useWords } from '../words/workshop.ts';
import { isLoopback, useBase } from './address.ts';

const FRAME = { width: 640, height: 480 };

const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: 'start' });

interface Props {
  content: Content<Draft>;
  title: string;
  copy: (text: string, done: string) => Promise<boolean>;
}

export function EmbedSection({ content, title, copy }: Props) {
  const { share, app } = useWords();
  const base = useBase();
  const fragment = useMemo(() => makeLink(content, '', { mode: 'embed' }), [content]);
  const name = title || app.name;
  const snippet = `<iframe src="${escapeHtml(base.replace(/#.*/, '') + fragment)}" title="${escapeHtml(name)}" width="${FRAME.width}" height="${FRAME.height}" style="max-width:100%;border:0" allow="gamepad"></iframe>`;
  return (
    <>
      <textarea
        ref={bringIntoView}
        className="link-field"
        readOnly
        rows={3}
        aria-label={share.snippet}
        value={snippet}
        onFocus={({ target }) => target.select()}
      />
      <Button icon={Copy} label={share.copySnippet} onClick={() => void copy(snippet, share.snippetCopied)} />
      {isLoopback(base) && <p className="notice">{share.embedLocalOnly}</p>}
      {/* The query keeps a browser from taking this for the page that it is on, which it would refuse to frame. */}
      <iframe className="embed-preview" title={share.embedPreview} src={`?preview${fragment}`} />
    </>
  );
}
