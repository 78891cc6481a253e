import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { MAX_STATEMENT_DAYS } from '../../../server/shared/report-limits';
import { monthOf } from '../../../server/shared/calendar';
import { useViewer } from '../../app/viewer';
import { MonthNav } from '../../ui/MonthNav';
import { useText } from '../../ui/text';
import { useIsPhone } from '../../ui/useIsPhone';
import { messages } from './messages';
import type { PeriodChoice } from './usePeriodChoice';
import { RangeFields } from './RangeFields';

export function PeriodPicker({ choice }: { choice: PeriodChoice }): ReactNode {
  const t = useText();
  const isPhone = useIsPhone();
  const { today } = useViewer();
  const { period, month, chooseMonth, chooseRange } = choice;
  return (
    <>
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
      {/* On a phone this takes a row of its own, below the other controls. */}
      <div style={{ order: isPhone ? 1 : 0 }}>
        {month ? (
          <MonthNav value={month} max={monthOf(today)} onChange={chooseMonth} />
        ) : (
          <RangeFields value={period} longest={MAX_STATEMENT_DAYS} onChange={chooseRange} />
        )}
      </div>
    </>
  );
}
