import type { ReactNode } from 'react';
import { MAX_STANDBY_HOURS } from '../../../server/shared/flights/facts';
import { shapeOf } from '../../../server/shared/flights/shape';
import { HoursInput } from '../../ui/inputs';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import { Choice } from './Choice';
import { kindOf, statesHours } from './draft';
import classes from './LogFields.module.css';
import type { LogForm } from './logForm';
import { messages } from './messages';

/** Hours that no meter counts. */
export function TimeFields({ form }: { form: LogForm }): ReactNode {
  const t = useText();
  const shape = shapeOf(kindOf(form.values));
  const standby = form.getInputProps('standbyHours');
  const standbyOptions = Array.from({ length: MAX_STANDBY_HOURS + 1 }, (_, hours) => ({
    value: String(hours),
    label: hours === 0 ? t(messages.none) : String(hours),
  }));
  return (
    <Section>
      <div className={classes.details}>
        {(shape.hours || (shape.readings && statesHours(form.values))) && (
          <HoursInput label={t(messages.hours)} withAsterisk {...form.getInputProps('hours')} />
        )}
        {shape.groundHours && <HoursInput label={t(messages.groundHours)} {...form.getInputProps('groundHours')} />}
        <Choice
          label={t(messages.standbyHours)}
          path="standbyHours"
          options={standbyOptions}
          value={String(form.values.standbyHours)}
          error={standby.error}
          onChange={(hours) => standby.onChange(Number(hours))}
        />
      </div>
    </Section>
  );
}
