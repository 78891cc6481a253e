import { NativeSelect, SimpleGrid, Stack, Text, UnstyledButton } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import { isLocalDate } from '../../../../server/shared/calendar';
import { describePeriod } from '../../../../server/shared/schedule/describe';
import { useBackgroundQuery } from '../../../app/relay/useBackgroundQuery';
import { useViewer } from '../../../app/viewer';
import { PersonSelect } from '../../../features/people/PersonSelect';
import { useFormat } from '../../../ui/format';
import { DateField } from '../../../ui/inputs';
import { common } from '../../../ui/messages';
import { TailNumber } from '../../../ui/TailNumber';
import { useText } from '../../../ui/text';
import type { Board } from '../board';
import type { SlotFinderQuery } from './__generated__/SlotFinderQuery.graphql';
import type { Prefill } from './bookingValues';
import classes from './dialogs.module.css';
import { messages } from './messages';
import { ResourceSelect } from './ResourceSelect';

const LENGTHS_IN_MINUTES = [30, 60, 90, 120, 150, 180, 240, 300, 360, 480];

const query = graphql`
  query SlotFinderQuery($studentId: ID!, $minutes: Int!, $instructorId: ID, $aircraftId: ID, $from: Date) {
    freeSlots(
      studentId: $studentId
      minutes: $minutes
      instructorId: $instructorId
      aircraftId: $aircraftId
      from: $from
    ) {
      date
      startTime
      endDate
      endTime
      aircraft {
        resourceId
        name
      }
      instructor {
        resourceId
        name
      }
    }
  }
`;

interface Search {
  studentId: string | null;
  minutes: number;
  instructorId: string | null;
  aircraftId: string | null;
  from: string;
}

export function SlotFinder({ board, onChoose }: { board: Board; onChoose: (prefill: Prefill) => void }): ReactNode {
  const t = useText();
  const format = useFormat();
  const viewer = useViewer();
  const forSelf = !viewer.can('schedule.book');
  const [search, change] = useSetState<Search>({
    studentId: forSelf ? viewer.id : null,
    minutes: 120,
    instructorId: viewer.role === 'INSTRUCTOR' ? viewer.id : null,
    aircraftId: null,
    from: viewer.today,
  });
  const { studentId, from } = search;
  const variables = studentId ? { ...search, studentId, from: isLocalDate(from) ? from : null } : null;
  const { data, pending, failure } = useBackgroundQuery<SlotFinderQuery>(query, variables, { fetchKey: board });
  const slots = data?.freeSlots ?? [];
  const whyNone = studentId ? (pending ? common.loading : messages.noSlots) : messages.chooseStudent;
  const optional = { resources: board.resources, placeholder: t(messages.any) };

  return (
    <Stack>
      {!forSelf && (
        <PersonSelect
          kind="student"
          required
          label={t(messages.student)}
          value={studentId}
          onChange={(id) => change({ studentId: id })}
        />
      )}
      <SimpleGrid cols={2} verticalSpacing="sm">
        <NativeSelect
          label={t(messages.length)}
          data={LENGTHS_IN_MINUTES.map((minutes) => ({
            value: String(minutes),
            label: t(messages.hours, { hours: minutes / 60 }),
          }))}
          value={search.minutes}
          onChange={(event) => change({ minutes: Number(event.currentTarget.value) })}
        />
        <DateField label={t(messages.earliest)} value={from} onChange={(date) => change({ from: date })} />
        <ResourceSelect
          kind="INSTRUCTOR"
          {...optional}
          label={t(messages.instructor)}
          value={search.instructorId}
          onChange={(id) => change({ instructorId: id })}
        />
        <ResourceSelect
          kind="AIRCRAFT"
          {...optional}
          label={t(messages.aircraft)}
          value={search.aircraftId}
          onChange={(id) => change({ aircraftId: id })}
        />
      </SimpleGrid>
      {slots.length === 0 ? (
        <Text c="dimmed" ta="center" py="xl" role="status">
          {failure ?? t(whyNone)}
        </Text>
      ) : (
        <ul className={classes.list} data-pending={pending || undefined}>
          {slots.map(({ aircraft, instructor, ...period }) => (
            <li key={period.date + period.startTime}>
              <UnstyledButton
                className={classes.item}
                onClick={() =>
                  onChoose({
                    ...period,
                    studentId,
                    aircraftId: aircraft.resourceId,
                    instructorId: instructor.resourceId,
                  })
                }
              >
                <span className={classes.when}>{describePeriod(period, (date) => format.date(date, 'weekday'))}</span>
                <span className={classes.aside}>
                  {instructor.name} <TailNumber value={aircraft.name} />
                </span>
              </UnstyledButton>
            </li>
          ))}
        </ul>
      )}
    </Stack>
  );
}
