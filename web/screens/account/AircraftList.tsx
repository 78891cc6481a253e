import { IconPlane } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router-dom';
import { useViewer } from '../../app/viewer';
import { GroundedBadge } from '../../features/aircraft/GroundedBadge';
import { words } from '../../features/members/messages';
import { detailPath } from '../../features/members/paths';
import { EmptyState } from '../../ui/EmptyState';
import { Section } from '../../ui/Section';
import { TailNumber } from '../../ui/TailNumber';
import { useText } from '../../ui/text';
import type { AircraftList_fleet$key } from './__generated__/AircraftList_fleet.graphql';
import classes from './Home.module.css';
import { messages } from './messages';

const fragment = graphql`
  fragment AircraftList_fleet on Aircraft @relay(plural: true) {
    id
    tailNumber
    model
    ...GroundedBadge_aircraft
  }
`;

export function AircraftList({
  fleet: key,
  emptyAction,
}: {
  fleet: AircraftList_fleet$key;
  emptyAction?: ReactNode;
}): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const fleet = useFragment(fragment, key);
  return (
    <Section flush title={t(messages.counted, { name: t(words.aircraft), count: fleet.length })}>
      {fleet.length === 0 && <EmptyState icon={IconPlane} title={t(messages.noAircraft)} action={emptyAction} />}
      <ul className={classes.list}>
        {fleet.map((aircraft) => (
          <li key={aircraft.id}>
            <Link to={detailPath(viewer, 'aircraft', aircraft.tailNumber)} className={classes.row}>
              <TailNumber value={aircraft.tailNumber} />
              <GroundedBadge aircraft={aircraft} />
              <span className={classes.aside}>{aircraft.model}</span>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
