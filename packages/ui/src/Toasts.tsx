import { X } from 'lucide-react';
import { useEffect } from 'react';
import { Button } from './Button.tsx';
import { useCommonWords } from './language.ts';
import { useToast } from './toast.ts';

const dismiss = () => useToast.setState({ current: null });

export function Toasts() {
  const words = useCommonWords();
  const { current } = useToast();
  useEffect(() => {
    if (!current || current.stays) return undefined;
    const timer = setTimeout(dismiss, current.action ? 12_000 : 5000);
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div className="toasts" role="status">
      {current && (
        <div className="toast notice">
          <p>{current.text}</p>
          <div className="cluster">
            {current.action && (
              <Button
                label={current.action.label}
                onClick={() => {
                  dismiss();
                  current.action?.run();
                }}
              />
            )}
            <Button icon={X} show="icon" tone="quiet" label={words.app.dismiss} onClick={dismiss} />
          </div>
        </div>
      )}
    </div>
  );
}
