import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link, useNavigate } from 'react-router-dom';
import { attendanceLabels } from '../../../server/shared/labels';
import { FlightFlags } from '../../features/flights/FlightFlags';
import { messages as logMessages } from '../../features/flights/messages';
import { logPath } from '../../features/flights/paths';
import { ActivityLabel } from '../../ui/Activity';
import { DataTable, type Column } from '../../ui/DataTable';
import { useFormat } from '../../ui/format';
import { common } from '../../ui/messages';
import { StatusBadge } from '../../ui/StatusBadge';
import { TailNumber } from '../../ui/TailNumber';
import { useText } from '../../ui/text';
import type { FlightTable_flights$data, FlightTable_flights$key } from './__generated__/FlightTable_flights.graphql';
import classes from './FlightTable.module.css';
import { messages } from './messages';

type Row = FlightTable_flights$data[number];

const fragment = graphql`
  fragment FlightTable_flights on Flight @relay(plural: true) {
    id
    date
    time
    type
    attendance
    hours
    guestName
    voidedAt
    aircraft {
      tailNumber
    }
    instructor {
      name
    }
    student {
      name
    }
    pilot {
      name
    }
    readings {
      preHobbs
      postHobbs
      preTach
      postTach
      hobbsInoperative
    }
    ...FlightFlags_flight
  }
`;

const span = (pre: string | null | undefined, post: string | null | undefined): ReactNode =>
  pre && post && <span className={classes.meter}>{`${pre} – ${post}`}</span>;
const customerOf = (row: Row): string | null | undefined => row.student?.name ?? row.pilot?.name ?? row.guestName;

export function FlightTable({ flights, empty }: { flights: FlightTable_flights$key; empty: ReactNode }): ReactNode {
  const t = useText();
  const format = useFormat();
  const navigate = useNavigate();
  const rows = useFragment(fragment, flights);

  const when = (row: Row): ReactNode => (
    <span className="figure">
      {format.date(row.date, 'weekday')}{' '}
      <Text span c="dimmed" inherit>
        {row.time}
      </Text>
    </span>
  );
  const hours = (row: Row, text: string): ReactNode => (
    <Text span inherit className="figure" td={row.voidedAt ? 'line-through' : undefined}>
      {text}
    </Text>
  );
  const badges = (row: Row): ReactNode => (
    <Group gap={4} className={classes.badges}>
      {row.attendance !== 'ON_TIME' && <StatusBadge>{t(attendanceLabels[row.attendance])}</StatusBadge>}
      <FlightFlags flight={row} />
    </Group>
  );

  const columns: Column<Row>[] = [
    { key: 'date', header: t(logMessages.date), cell: when },
    { key: 'type', header: t(logMessages.type), cell: (row) => <ActivityLabel type={row.type} /> },
    { key: 'customer', header: t(messages.customer), cell: customerOf },
    { key: 'instructor', header: t(logMessages.instructor), cell: (row) => row.instructor?.name },
    {
      key: 'aircraft',
      header: t(logMessages.aircraft),
      cell: (row) => row.aircraft && <TailNumber value={row.aircraft.tailNumber} />,
    },
    {
      key: 'hobbs',
      header: t(logMessages.hobbsTime),
      cell: ({ readings }) =>
        readings?.hobbsInoperative ? (
          <span className={classes.meter}>{t(logMessages.inoperative)}</span>
        ) : (
          span(readings?.preHobbs, readings?.postHobbs)
        ),
    },
    {
      key: 'tach',
      header: t(logMessages.tachTime),
      cell: ({ readings }) => span(readings?.preTach, readings?.postTach),
    },
    { key: 'hours', header: t(logMessages.hours), align: 'right', cell: (row) => hours(row, format.hours(row.hours)) },
    { key: 'flags', header: t(messages.flags), cell: badges },
    {
      key: 'view',
      header: t(common.actions),
      card: 'actions',
      align: 'right',
      cell: (row) => (
        <Button
          component={Link}
          to={logPath(row.id)}
          variant="subtle"
          size="compact-sm"
          aria-label={t(messages.viewLog, { date: `${format.date(row.date)} ${row.time ?? ''}` })}
        >
          {t(common.view)}
        </Button>
      ),
    },
  ];
  const cards = (
    <ul className={classes.cards} aria-label={t(messages.title)}>
      {rows.map((row) => (
        <li key={row.id}>
          <Link to={logPath(row.id)}>
            <strong>{customerOf(row) ?? row.instructor?.name}</strong>
            <strong>{hours(row, t(logMessages.hoursShort, { hours: format.hours(row.hours) }))}</strong>
            <span>
              <ActivityLabel type={row.type} /> {row.aircraft && <TailNumber value={row.aircraft.tailNumber} />}
            </span>
            {when(row)}
            {customerOf(row) && row.instructor && <span className={classes.instructor}>{row.instructor.name}</span>}
            {badges(row)}
          </Link>
        </li>
      ))}
    </ul>
  );

  return (
    <DataTable
      label={t(messages.title)}
      {...{ columns, rows, empty, cards }}
      rowKey={(row) => row.id}
      onRowClick={(row) => void navigate(logPath(row.id))}
    />
  );
}
