import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { Component, Suspense, type ReactNode } from 'react';
import { EmptyState } from './EmptyState';
import { common } from './messages';
import { describeError } from './notify';
import { RowsSkeleton } from './Skeletons';
import { translate } from './text';

interface BoundaryProps {
  fallback?: ReactNode;
  children: ReactNode;
}

/** Around a panel that loads its own data, so that its wait or failure leaves the rest of the screen in use. */
export class Boundary extends Component<BoundaryProps, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: describeError(error) };
  }

  override render(): ReactNode {
    const { fallback = <RowsSkeleton />, children } = this.props;
    if (!this.state.failure) return <Suspense fallback={fallback}>{children}</Suspense>;
    // Relay remembers a failed lazy query, so drawing the panel again would only fail again.
    const retry = (
      <Button variant="default" onClick={() => location.reload()}>
        {translate(common.retry)}
      </Button>
    );
    return <EmptyState icon={IconAlertTriangle} title={this.state.failure} action={retry} />;
  }
}
