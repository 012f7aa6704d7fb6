import { makeLink, type Content, type Draft, type LinkOptions } from '@critical-mass/level';
import { Link, QrCode as QrIcon, Share } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { changeSettings, useSettings } from '@critical-mass/ui/settings.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Field } from '@critical-mass/ui/Field.tsx';
import { useWords } from '../words/workshop.ts';
import { isLoopback, LONG_LINK, readAddress, useBase } from './address.ts';
import { QrCode } from './QrCode.tsx';

interface Props {
  content: Content<Draft>;
  title: string;
  replay?: LinkOptions;
  isFirst: boolean;
  copy: (text: string, done: string) => Promise<boolean>;
}

export function LinkSection({ content, title, replay, isFirst, copy }: Props) {
  const { share } = useWords();
  const publicAddress = useSettings((settings) => settings.publicAddress);
  const [hasQr, setQr] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const base = useBase();
  const fragment = useMemo(() => makeLink(content, '', replay), [content, replay]);
  const link = base.replace(/#.*/, '') + fragment;
  async function copyLink() {
    if (!(await copy(link, share.linkCopied))) field.current?.select();
  }
  return (
    <>
      <input
        ref={field}
        className="link-field"
        readOnly
        aria-label={share.link}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <div className="cluster fills">
        <Button
          icon={Link}
          data-first={isFirst || undefined}
          tone={isFirst ? 'primary' : 'plain'}
          label={share.copyLink}
          onClick={() => void copyLink()}
        />
        <Button icon={QrIcon} label={share.qrCode} aria-expanded={hasQr} onClick={() => setQr(!hasQr)} />
        {'share' in navigator && (
          // Closing the share sheet rejects, and that is no fault.
          <Button
            icon={Share}
            label={share.sheet}
            onClick={() => void navigator.share({ title, url: link }).catch(() => undefined)}
          />
        )}
      </div>
      {hasQr && <QrCode link={link} />}
      {link.length > LONG_LINK && <p className="notice">{share.longLink(link.length, LONG_LINK)}</p>}
      {isLoopback(base) && <p className="notice">{share.localOnly}</p>}
      {(isLoopback(window.location.href) || publicAddress !== '') && (
        <Field
          label={share.publicAddress}
          hint={share.publicAddressHint}
          error={publicAddress && !readAddress(publicAddress) ? share.badAddress : undefined}
        >
          {(control) => (
            <input
              {...control}
              inputMode="url"
              autoCapitalize="off"
              placeholder="https://example.org/critical-mass/"
              value={publicAddress}
              onChange={({ target }) => changeSettings({ publicAddress: target.value })}
            />
          )}
        </Field>
      )}
    </>
  );
}
