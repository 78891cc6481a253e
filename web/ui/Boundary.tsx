import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { Component, createContext, Suspense, type ReactNode } from 'react';
import { EmptyState } from './EmptyState';
import { common } from './messages';
import { describeError } from './notify';
import { RowsSkeleton } from './Skeletons';
import { translate } from './text';

interface BoundaryProps {
  fallback?: ReactNode;
  children: ReactNode;
}

interface BoundaryState {
  failure?: string;
  attempt: number;
}

/** A query uses this as its fetch key; under the same key it would only repeat its remembered failure. */
export const AttemptContext = createContext(0);

/** Around a panel that loads its own data, so that its wait or failure leaves the rest of the screen in use. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { attempt: 0 };

  static getDerivedStateFromError(error: unknown): Partial<BoundaryState> {
    return { failure: describeError(error) };
  }

  override render(): ReactNode {
    const { fallback = <RowsSkeleton />, children } = this.props;
    const { failure, attempt } = this.state;
    if (failure) {
      const retry = (
        <Button variant="default" onClick={() => this.setState({ failure: undefined, attempt: Date.now() })}>
          {translate(common.retry)}
        </Button>
      );
      return <EmptyState icon={IconAlertTriangle} title={failure} action={retry} />;
    }
    return (
      <AttemptContext value={attempt}>
        <Suspense fallback={fallback}>{children}</Suspense>
      </AttemptContext>
    );
  }
}
