import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface Look {
  icon?: LucideIcon;
  label: string;
  /** `icon` hides the label, and `shrinks` hides it on a phone. It is always the accessible name. */
  show?: 'label' | 'icon' | 'shrinks';
  tone?: 'plain' | 'primary' | 'quiet';
}

function dress({ icon: Icon, label, show = 'label', tone }: Look, className = '') {
  return {
    className: ['button', show === 'label' ? '' : show, tone, className].filter(Boolean).join(' '),
    'aria-label': show === 'label' ? undefined : label,
    title: show === 'label' ? undefined : label,
    children: (
      <>
        {Icon && <Icon aria-hidden />}
        {show !== 'icon' && <span className={show === 'shrinks' ? 'wide-only' : undefined}>{label}</span>}
      </>
    ),
  };
}

export function Button({ icon, label, show, tone, className, ...rest }: Look & ComponentProps<'button'>) {
  return <button type="button" {...dress({ icon, label, show, tone }, className)} {...rest} />;
}

export function LinkButton({ icon, label, show, tone, className, ...rest }: Look & ComponentProps<'a'>) {
  const { children, ...look } = dress({ icon, label, show, tone }, className);
  return (
    <a {...look} {...rest}>
      {children}
    </a>
  );
}
