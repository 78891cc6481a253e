import { NativeSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { shapeOf, type ShapedField } from '../../../server/shared/flights/shape';
import { activityLabels } from '../../../server/shared/labels';
import { ACTIVITY_TYPES, type ActivityType } from '../../../server/shared/vocabulary';
import { useViewer } from '../../app/viewer';
import { DateField, TimeField } from '../../ui/inputs';
import { useText } from '../../ui/text';
import { PersonSelect } from '../people/PersonSelect';
import type { AircraftChoice } from './choices';
import { kindOf } from './draft';
import classes from './LogFields.module.css';
import type { LogForm } from './logForm';
import { messages } from './messages';

interface DetailsFieldsProps {
  form: LogForm;
  fleet: readonly Pick<AircraftChoice, 'id' | 'tailNumber'>[];
  onTypeChange: (type: ActivityType) => void;
  onAircraftChange: (aircraftId: string | null) => void;
}

/** When, who and in what: the part of a log that a booking already knows. */
export function DetailsFields({ form, fleet, onTypeChange, onAircraftChange }: DetailsFieldsProps): ReactNode {
  const t = useText();
  const { today } = useViewer();
  const { values } = form;
  const shape = shapeOf(kindOf(values));
  const isRequired = (field: ShapedField): boolean => shape[field] === 'required';
  const person = (
    field: 'instructorId' | 'studentId' | 'pilotId',
    kind: 'instructor' | 'student' | 'pilot',
    label: string,
  ): ReactNode =>
    shape[field] && (
      <PersonSelect
        {...{ kind, label }}
        withAsterisk={isRequired(field)}
        openOnFocus={false}
        clearable={!isRequired(field)}
        {...form.getInputProps(field)}
      />
    );
  const checkoutPilot = values.checkoutType === 'CFI' ? 'instructor' : 'student';

  return (
    <div className={classes.details}>
      <NativeSelect
        label={t(messages.type)}
        data={ACTIVITY_TYPES.map((type) => ({ value: type, label: t(activityLabels[type]) }))}
        {...form.getInputProps('type')}
        onChange={(event) => onTypeChange(event.currentTarget.value as ActivityType)}
      />
      <div className={classes.pair}>
        <DateField label={t(messages.date)} withAsterisk max={today} {...form.getInputProps('date')} />
        <TimeField label={t(messages.time)} withAsterisk {...form.getInputProps('time')} />
      </div>
      {person('instructorId', 'instructor', t(messages.instructor))}
      {person('studentId', 'student', t(messages.student))}
      {person('pilotId', values.type === 'RENTAL' ? 'pilot' : checkoutPilot, t(messages.pilot))}
      {shape.guestName && (
        <TextInput label={t(messages.guestName)} withAsterisk maxLength={100} {...form.getInputProps('guestName')} />
      )}
      {shape.aircraftId && (
        <NativeSelect
          label={t(messages.aircraft)}
          withAsterisk={isRequired('aircraftId')}
          classNames={{ input: 'tail-number' }}
          data={[{ value: '', label: '' }, ...fleet.map(({ id, tailNumber }) => ({ value: id, label: tailNumber }))]}
          {...form.getInputProps('aircraftId')}
          value={values.aircraftId ?? ''}
          onChange={(event) => onAircraftChange(event.currentTarget.value || null)}
        />
      )}
    </div>
  );
}
