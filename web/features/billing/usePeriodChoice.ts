import { useSearchParams } from 'react-router-dom';
import { MAX_STATEMENT_DAYS } from '../../../server/shared/report-limits';
import { monthOf, type YearMonth } from '../../../server/shared/calendar';
import { useViewer } from '../../app/viewer';
import { monthIn, periodOfMonth, rangeIn, type Period } from './period';

const REMEMBERED_MONTH = 'billing.month';

export interface PeriodChoice {
  period: Period;
  /** Null while a range of dates is chosen. */
  month: YearMonth | null;
  chooseMonth: (month: YearMonth) => void;
  chooseRange: (range: Period) => void;
}

/** The period lives in the address. A page opened without one shows the month last chosen in this session. */
export function usePeriodChoice(): PeriodChoice {
  const { today } = useViewer();
  const [search, setSearch] = useSearchParams();
  const remembered = new URLSearchParams({ month: sessionStorage.getItem(REMEMBERED_MONTH) ?? '' });
  const month = monthIn(search, today) ?? monthIn(remembered, today) ?? monthOf(today);
  const range = rangeIn(search, MAX_STATEMENT_DAYS);

  function choose(chosen: Record<string, string>): void {
    const others = [...search].filter(([name]) => !['month', 'from', 'to'].includes(name));
    setSearch([...others, ...Object.entries(chosen)], { replace: true, preventScrollReset: true });
  }

  return {
    period: range ?? periodOfMonth(month),
    month: range ? null : month,
    chooseMonth(chosen) {
      sessionStorage.setItem(REMEMBERED_MONTH, chosen);
      choose({ month: chosen });
    },
    chooseRange: (chosen) => choose({ ...chosen }),
  };
}
