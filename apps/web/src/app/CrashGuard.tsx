import { Download, RotateCw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button, LinkButton } from '../ui/Button.tsx';
import { useWords } from '../words/words.ts';
import { Notice } from './Notice.tsx';
import { useRescue } from './rescue.ts';
import { href } from './route.ts';

function Crashed() {
  const { app } = useWords();
  const { download } = useRescue();
  return (
    <Notice title={app.crashed}>
      <p role="alert">{app.crashedWhy}</p>
      <div className="cluster">
        {download && <Button icon={Download} tone="primary" label={app.downloadDraft} onClick={download} />}
        <Button icon={RotateCw} label={app.reload} onClick={() => window.location.reload()} />
        <LinkButton href={href('')} label={app.home} />
      </div>
    </Notice>
  );
}

interface Props {
  /** Going to another address tries again. */
  address: string;
  children: ReactNode;
}

interface State {
  address: string;
  hasCrashed: boolean;
}

/** Keeps a fault in one screen, or a script that did not load, from blanking the whole page. */
export class CrashGuard extends Component<Props, State> {
  override state = { address: this.props.address, hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  static getDerivedStateFromProps({ address }: Props, state: State) {
    return address === state.address ? null : { address, hasCrashed: false };
  }

  override render() {
    return this.state.hasCrashed ? <Crashed /> : this.props.children;
  }
}
