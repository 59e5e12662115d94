import { Component, type ReactNode } from 'react';
import { PartError } from './part-error';

interface Props {
  fallback: ReactNode;
  /** A change of this tries the children again. */
  resetKey?: string;
  children: ReactNode;
}

interface State {
  hasFailed: boolean;
  resetKey?: string;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { hasFailed: false, resetKey: this.props.resetKey };

  static getDerivedStateFromError(): Partial<State> {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { hasFailed: false, resetKey };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}

export function PartBoundary({ children }: { children: ReactNode }): ReactNode {
  return <ErrorBoundary fallback={<PartError />}>{children}</ErrorBoundary>;
}
