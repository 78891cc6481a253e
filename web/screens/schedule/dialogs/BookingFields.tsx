import { Checkbox, Group, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { addDays, daysBetween, isLocalDate, isLocalTime, minutesOf } from '../../../../server/shared/calendar';
import { activityLabels } from '../../../../server/shared/labels';
import {
  DEFAULT_MINUTES,
  endTimeAfter,
  MAX_REPEAT_WEEKS,
  PARTIES_BY_TYPE,
  type PartyField,
} from '../../../../server/shared/schedule/bookings';
import type { ActivityType } from '../../../../server/shared/vocabulary';
import { useViewer } from '../../../app/viewer';
import { WeekdayPicker } from '../../../features/availability/WeekdayPicker';
import { PersonSelect } from '../../../features/people/PersonSelect';
import { DateField, TimeField } from '../../../ui/inputs';
import { useText } from '../../../ui/text';
import type { Resource } from '../board';
import { defaultRepeat, type BookingValues } from './bookingValues';
import classes from './dialogs.module.css';
import { messages } from './messages';
import { ResourceSelect } from './ResourceSelect';

type BookingFormState = UseFormReturnType<BookingValues>;

interface PartyFieldsProps {
  form: BookingFormState;
  types: readonly ActivityType[];
  resources: readonly Resource[];
}

export function PartyFields({ form, types, resources }: PartyFieldsProps): ReactNode {
  const t = useText();
  const choosesCustomer = useViewer().can('schedule.book');
  const { type, guestName } = form.values;
  const needs = PARTIES_BY_TYPE[type];
  const propsOf = (field: PartyField): ReturnType<BookingFormState['getInputProps']> & { required: boolean } => ({
    ...form.getInputProps(field),
    required: needs[field] === 'required',
  });
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
      <NativeSelect
        label={t(messages.type)}
        data={types.map((value) => ({ value, label: t(activityLabels[value]) }))}
        data-autofocus
        {...form.getInputProps('type')}
      />
      {needs.studentId && choosesCustomer && (
        <PersonSelect kind="student" label={t(messages.student)} {...propsOf('studentId')} />
      )}
      {needs.pilotId && choosesCustomer && (
        <PersonSelect kind="pilot" label={t(messages.pilot)} {...propsOf('pilotId')} />
      )}
      {needs.guestName && <TextInput label={t(messages.guest)} {...propsOf('guestName')} value={guestName ?? ''} />}
      {needs.aircraftId && (
        <ResourceSelect kind="AIRCRAFT" resources={resources} label={t(messages.aircraft)} {...propsOf('aircraftId')} />
      )}
      {needs.instructorId && (
        <ResourceSelect
          kind="INSTRUCTOR"
          resources={resources}
          label={t(messages.instructor)}
          description={type === 'SOLO' && t(messages.soloHint)}
          {...propsOf('instructorId')}
        />
      )}
    </SimpleGrid>
  );
}

/** An end at 23:59 was probably capped, and says nothing of the length that is wanted. */
function minutesBetween(startTime: string, endTime: string): number {
  const known = isLocalTime(startTime) && isLocalTime(endTime) && startTime < endTime && endTime !== '23:59';
  return known ? minutesOf(endTime) - minutesOf(startTime) : DEFAULT_MINUTES;
}

export function TimeFields({ form, canRepeat }: { form: BookingFormState; canRepeat: boolean }): ReactNode {
  const t = useText();
  const { values } = form;
  const { date, endDate, endsLater, repeats } = values;
  const daysLong = isLocalDate(date) && isLocalDate(endDate) ? Math.max(1, daysBetween(date, endDate)) : 1;
  const endDateFor = (first: string): string => (isLocalDate(first) ? addDays(first, daysLong) : endDate);
  // A new start keeps the booking's length, which has to outlast the half-typed times on the way there.
  const [length, setLength] = useState(minutesBetween(values.startTime, values.endTime));
  const endTimeFor = (startTime: string): string =>
    isLocalTime(startTime) && !endsLater ? endTimeAfter(startTime, length) : values.endTime;
  return (
    <>
      <SimpleGrid cols={{ base: 2, xs: endsLater ? 2 : 3 }} verticalSpacing="sm">
        <DateField
          required
          label={t(messages.date)}
          className={endsLater ? undefined : classes.wideOnPhone}
          {...form.getInputProps('date')}
          onChange={(next) => form.setValues({ date: next, endDate: endsLater ? endDateFor(next) : next })}
        />
        <TimeField
          required
          label={t(messages.startTime)}
          {...form.getInputProps('startTime')}
          onChange={(startTime) => form.setValues({ startTime, endTime: endTimeFor(startTime) })}
        />
        {endsLater && <DateField required label={t(messages.endDate)} {...form.getInputProps('endDate')} />}
        <TimeField
          required
          label={t(messages.endTime)}
          {...form.getInputProps('endTime')}
          onChange={(endTime) => {
            form.setFieldValue('endTime', endTime);
            setLength(minutesBetween(values.startTime, endTime));
          }}
        />
      </SimpleGrid>
      <Group gap="xl">
        <Checkbox
          label={t(messages.endsLater)}
          checked={endsLater}
          onChange={({ currentTarget: { checked } }) =>
            form.setValues({ endsLater: checked, endDate: checked ? endDateFor(date) : date })
          }
        />
        {canRepeat && (
          <Checkbox
            label={t(messages.repeat)}
            checked={repeats}
            onChange={({ currentTarget: { checked } }) =>
              form.setValues({ repeats: checked, repeat: defaultRepeat(date) })
            }
          />
        )}
      </Group>
      {repeats && (
        <Group align="flex-start" gap="sm">
          <WeekdayPicker label={t(messages.repeatOn)} {...form.getInputProps('repeat.days')} />
          <DateField
            required
            flex={1}
            miw={140}
            label={t(messages.repeatUntil)}
            {...(isLocalDate(date) && { min: date, max: addDays(date, MAX_REPEAT_WEEKS * 7) })}
            {...form.getInputProps('repeat.until')}
          />
        </Group>
      )}
    </>
  );
}
