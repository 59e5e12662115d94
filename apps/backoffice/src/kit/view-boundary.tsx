import { ErrorState, SkeletonRows } from '@pavilion/ui-kit';
import { Component, type ReactNode, Suspense } from 'react';

/** Keeps a view that is loading, or has failed to, from taking the frame with it. */
export class ViewBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = (): object => ({ hasFailed: true });

  override render(): ReactNode {
    if (!this.state.hasFailed)
      return <Suspense fallback={<SkeletonRows label="Loading" rows={6} />}>{this.props.children}</Suspense>;
    return (
      <ErrorState
        title="This view could not be shown"
        description="The back office may have been updated."
        retryLabel="Reload"
        onRetry={() => location.reload()}
      />
    );
  }
}
