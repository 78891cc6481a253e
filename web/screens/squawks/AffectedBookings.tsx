import { Anchor, Button, Checkbox, Group, Text } from '@mantine/core';
import { useSet } from '@mantine/hooks';
import { IconArrowRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router-dom';
import { useAction } from '../../app/forms/useAction';
import { useViewer } from '../../app/viewer';
import { useFormat } from '../../ui/format';
import { notify } from '../../ui/notify';
import { TailNumber } from '../../ui/TailNumber';
import { useText } from '../../ui/text';
import type { AffectedBookings_squawk$key } from './__generated__/AffectedBookings_squawk.graphql';
import type { AffectedBookingsMutation } from './__generated__/AffectedBookingsMutation.graphql';
import { messages } from './messages';
import classes from './Squawks.module.css';

const fragment = graphql`
  fragment AffectedBookings_squawk on Squawk {
    id
    affectedBookings {
      booking {
        id
        date
        startTime
        endTime
        guestName
        student {
          name
        }
        pilot {
          name
        }
        instructor {
          name
        }
      }
      replacement {
        tailNumber
      }
    }
  }
`;

const mutation = graphql`
  mutation AffectedBookingsMutation($input: SquawkBookingsMoveInput!) {
    squawkBookingsMove(input: $input) {
      squawk {
        ...AffectedBookings_squawk
      }
      moved {
        id
      }
      unmoved {
        id
      }
      userErrors {
        code
        field
        message
      }
    }
  }
`;

export function AffectedBookings({ squawk }: { squawk: AffectedBookings_squawk$key }): ReactNode {
  const t = useText();
  const format = useFormat();
  const mayMove = useViewer().can('schedule.book');
  const { id, affectedBookings } = useFragment(fragment, squawk);
  const [move, moving] = useAction<AffectedBookingsMutation>(mutation);
  const leftOut = useSet<string>();
  if (!affectedBookings) return null;
  const bookingIds = affectedBookings.flatMap(({ booking, replacement }) =>
    replacement && !leftOut.has(booking.id) ? booking.id : [],
  );

  async function moveChosen(): Promise<void> {
    const result = await move({ input: { id, bookingIds } });
    if (result) notify.success(t(messages.moved, { count: result.moved.length, left: result.unmoved.length }));
  }

  return (
    <div className={classes.affected}>
      <Group justify="space-between" gap="xs">
        <Text size="sm" fw={600}>
          {t(messages.affected, { count: affectedBookings.length })}
        </Text>
        {mayMove && affectedBookings.some(({ replacement }) => replacement) && (
          <Button size="xs" disabled={bookingIds.length === 0} loading={moving} onClick={() => void moveChosen()}>
            {t(messages.move, { count: bookingIds.length })}
          </Button>
        )}
      </Group>
      <ul>
        {affectedBookings.map(({ booking, replacement }) => {
          const when = `${format.date(booking.date, 'weekday')} ${format.timeRange(booking.startTime, booking.endTime)}`;
          const names = [booking.student?.name, booking.pilot?.name, booking.guestName, booking.instructor?.name];
          return (
            <li key={booking.id}>
              <Checkbox
                aria-label={t(messages.moveThis, { when })}
                disabled={!replacement || !mayMove}
                checked={bookingIds.includes(booking.id)}
                onChange={({ currentTarget }) =>
                  currentTarget.checked ? leftOut.delete(booking.id) : leftOut.add(booking.id)
                }
              />
              <div className={classes.booking}>
                <Anchor
                  component={Link}
                  to={`/schedule?date=${booking.date}&booking=${booking.id}`}
                  inherit
                  className="figure"
                >
                  {when}
                </Anchor>
                <span>{names.filter(Boolean).join(' · ')}</span>
              </div>
              {replacement ? (
                <Group gap={4} wrap="nowrap">
                  <IconArrowRight size={14} aria-hidden />
                  <TailNumber value={replacement.tailNumber} />
                </Group>
              ) : (
                <Text size="xs" c="dimmed" ta="right" maw="30%">
                  {t(messages.noReplacement)}
                </Text>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
