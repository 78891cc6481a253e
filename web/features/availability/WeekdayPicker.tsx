import { Chip, Group, Input } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import { addDays } from '../../../server/shared/calendar';
import { WEEKDAYS, type Weekday } from '../../../server/shared/vocabulary';
import { useFormat, type Formatters } from '../../ui/format';

const A_MONDAY = '2024-01-01';

export const weekdayName = (format: Formatters, day: Weekday): string =>
  format.date(addDays(A_MONDAY, WEEKDAYS.indexOf(day)), { weekday: 'short' });

interface WeekdayPickerProps {
  label: string;
  value?: Weekday[];
  onChange: (days: Weekday[]) => void;
  error?: ReactNode;
  'data-path'?: string;
}

export function WeekdayPicker({ label, value, onChange, error, 'data-path': path }: WeekdayPickerProps): ReactNode {
  const format = useFormat();
  const id = useId();
  return (
    <Input.Wrapper id={id} label={label} labelElement="div" error={error} required data-path={path}>
      <Chip.Group multiple value={value} onChange={(days) => onChange(days as Weekday[])}>
        <Group gap={4} role="group" aria-labelledby={`${id}-label`} mb={error ? 4 : 0}>
          {WEEKDAYS.map((day) => (
            <Chip
              key={day}
              value={day}
              radius="md"
              icon={null}
              styles={{ label: { height: 36, paddingInline: 8 }, iconWrapper: { display: 'none' } }}
            >
              {weekdayName(format, day)}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
    </Input.Wrapper>
  );
}
