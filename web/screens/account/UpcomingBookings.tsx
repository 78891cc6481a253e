import { Anchor, Text } from '@mantine/core';
import { IconCalendar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router-dom';
import { useViewer } from '../../app/viewer';
import { ReadinessBadge } from '../../features/readiness/ReadinessBadge';
import { ActivityLabel } from '../../ui/Activity';
import { EmptyState } from '../../ui/EmptyState';
import { useFormat } from '../../ui/format';
import { Section } from '../../ui/Section';
import { TailNumber } from '../../ui/TailNumber';
import { useText } from '../../ui/text';
import type { UpcomingBookings_query$key } from './__generated__/UpcomingBookings_query.graphql';
import classes from './Home.module.css';
import { messages } from './messages';

const fragment = graphql`
  fragment UpcomingBookings_query on Query {
    bookings(first: 6, filter: { personId: $id, from: $today, statuses: [SCHEDULED, RECURRING] }) {
      nodes {
        id
        type
        date
        startTime
        endTime
        guestName
        readiness {
          level
        }
        aircraft {
          tailNumber
        }
        instructor {
          id
          name
        }
        student {
          id
          name
        }
        pilot {
          id
          name
        }
      }
    }
  }
`;

export function UpcomingBookings({
  query,
  personId,
}: {
  query: UpcomingBookings_query$key;
  personId: string;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const { today } = useViewer();
  const bookings = useFragment(fragment, query).bookings?.nodes ?? [];
  const schedule = (
    <Anchor component={Link} className="tap-target" to="/schedule" size="sm">
      {t(messages.openSchedule)}
    </Anchor>
  );
  return (
    <Section flush title={t(messages.comingUp)} actions={schedule}>
      {bookings.length === 0 && (
        <EmptyState icon={IconCalendar} title={t(messages.nothingBooked)} hint={t(messages.nothingBookedHint)} />
      )}
      <ul className={classes.list}>
        {bookings.map(
          ({ id, type, date, startTime, endTime, guestName, aircraft, instructor, student, pilot, readiness }) => (
            <li key={id}>
              <Link to={`/schedule?date=${date}&booking=${id}`} className={classes.row}>
                <div style={{ flex: '0 0 112px' }}>
                  <Text size="sm" fw={550}>
                    {date === today ? t(messages.today) : format.date(date, 'weekday')}
                  </Text>
                  <Text size="xs" c="dimmed" className="figure">
                    {format.timeRange(startTime, endTime)}
                  </Text>
                </div>
                <div>
                  <Text size="sm">{type && <ActivityLabel type={type} />}</Text>
                  <Text size="xs" c="dimmed">
                    {[student, pilot, instructor].find((person) => person && person.id !== personId)?.name ?? guestName}
                  </Text>
                </div>
                <span className={`${classes.aside} ${classes.marks}`}>
                  {readiness?.level === 'STOP' && <ReadinessBadge level={readiness.level} />}
                  {aircraft && <TailNumber value={aircraft.tailNumber} />}
                </span>
              </Link>
            </li>
          ),
        )}
      </ul>
    </Section>
  );
}
