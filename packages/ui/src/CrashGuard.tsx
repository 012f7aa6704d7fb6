import { Component, type ReactNode } from 'react';

interface Props {
  /** Going to another address tries again. */
  address: string;
  fallback: ReactNode;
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
    return this.state.hasCrashed ? this.props.fallback : this.props.children;
  }
}
