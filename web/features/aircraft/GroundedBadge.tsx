import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import type { GroundedBadge_aircraft$key } from './__generated__/GroundedBadge_aircraft.graphql';
import { messages } from './messages';

const fragment = graphql`
  fragment GroundedBadge_aircraft on Aircraft {
    grounded
  }
`;

/** Draws nothing for an aircraft that no squawk grounds. */
export function GroundedBadge({ aircraft }: { aircraft: GroundedBadge_aircraft$key }): ReactNode {
  const t = useText();
  const { grounded } = useFragment(fragment, aircraft);
  return grounded && <StatusBadge tone="critical">{t(messages.grounded)}</StatusBadge>;
}
