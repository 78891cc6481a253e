import { Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { MISSED_LESSON_STANDBY_HOURS } from '../../../server/shared/flights/facts';
import { isMissed } from '../../../server/shared/flights/shape';
import { attendanceLabels } from '../../../server/shared/labels';
import type { Message } from '../../../server/shared/messages';
import { ATTENDANCES, CHECKOUT_TYPES, SOLO_ROUTES, type Attendance } from '../../../server/shared/vocabulary';
import { useText } from '../../ui/text';
import { Choice } from './Choice';
import classes from './LogFields.module.css';
import type { LogForm } from './logForm';
import { checkoutTypeLabels, messages, soloRouteLabels } from './messages';

/** The question that only this type of log asks, which no booking can answer. */
export function KindFields({ form }: { form: LogForm }): ReactNode {
  const t = useText();
  const { values, errors } = form;
  const optionsOf = <Value extends string>(
    all: readonly Value[],
    labels: Record<Value, Message>,
  ): { value: Value; label: string }[] => all.map((value) => ({ value, label: t(labels[value]) }));

  function setAttendance(attendance: Attendance): void {
    const defaultOf = (value: Attendance): number => (isMissed(value) ? MISSED_LESSON_STANDBY_HOURS : 0);
    const untouched = values.standbyHours === defaultOf(values.attendance);
    form.setValues({ attendance, standbyHours: untouched ? defaultOf(attendance) : values.standbyHours });
  }

  switch (values.type) {
    case 'TRAINING':
      return (
        <Choice
          label={t(messages.attendance)}
          path="attendance"
          options={optionsOf(ATTENDANCES, attendanceLabels)}
          value={values.attendance}
          onChange={setAttendance}
        />
      );
    case 'SOLO':
      return (
        <Choice
          label={t(messages.soloRoute)}
          path="soloRoute"
          required
          options={optionsOf(SOLO_ROUTES, soloRouteLabels)}
          value={values.soloRoute}
          error={errors.soloRoute}
          onChange={form.getInputProps('soloRoute').onChange}
        />
      );
    case 'CHECKOUT':
      return (
        <Choice
          label={t(messages.checkoutType)}
          path="checkoutType"
          required
          options={optionsOf(CHECKOUT_TYPES.toReversed(), checkoutTypeLabels)}
          value={values.checkoutType}
          error={errors.checkoutType}
          onChange={form.getInputProps('checkoutType').onChange}
        />
      );
    case 'MAINTENANCE':
      return (
        <div className={classes.details}>
          <Textarea label={t(messages.maintenance)} autosize maxLength={2000} {...form.getInputProps('maintenance')} />
          <TextInput label={t(messages.mechanic)} maxLength={100} {...form.getInputProps('mechanic')} />
        </div>
      );
    default:
      return null;
  }
}
