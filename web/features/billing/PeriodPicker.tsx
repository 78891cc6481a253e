import { Group, SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { MAX_STATEMENT_DAYS } from '../../../server/shared/report-limits';
import { monthOf } from '../../../server/shared/calendar';
import { useViewer } from '../../app/viewer';
import { MonthNav } from '../../ui/MonthNav';
import { useText } from '../../ui/text';
import { messages } from './messages';
import type { PeriodChoice } from './usePeriodChoice';
import { RangeFields } from './RangeFields';

export function PeriodPicker({ choice }: { choice: PeriodChoice }): ReactNode {
  const t = useText();
  const { today } = useViewer();
  const { period, month, chooseMonth, chooseRange } = choice;
  return (
    <Group gap="xs" align="flex-start">
      <SegmentedControl
        aria-label={t(messages.period)}
        value={month ? 'month' : 'range'}
        data={[
          { value: 'month', label: t(messages.byMonth) },
          { value: 'range', label: t(messages.byRange) },
        ]}
        onChange={(mode) =>
          mode === 'range' ? chooseRange(period) : chooseMonth(monthOf(period.to < today ? period.to : today))
        }
      />
      {month ? (
        <MonthNav value={month} max={monthOf(today)} onChange={chooseMonth} />
      ) : (
        <RangeFields value={period} longest={MAX_STATEMENT_DAYS} onChange={chooseRange} />
      )}
    </Group>
  );
}
