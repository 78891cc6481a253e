import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormat, type Decimal } from './format';
import { common } from './messages';
import { useText } from './text';

interface AmountProps {
  /** Dollars, as the API sends them. */
  value: Decimal | null | undefined;
}

export function Money({ value }: AmountProps): ReactNode {
  return <span className="figure">{useFormat().money(value)}</span>;
}

/** A balance is never a bare signed number: it says who owes whom. */
export function Balance({ value }: AmountProps): ReactNode {
  const t = useText();
  if (value == null) return <Money value={null} />;
  const dollars = Number(value);
  const meaning = dollars > 0 ? common.amountDue : dollars < 0 ? common.credit : common.settled;
  return (
    <span data-number={dollars.toFixed(2)}>
      <Money value={Math.abs(dollars)} />{' '}
      <Text span c="dimmed" fz="max(12px, 0.45em)" fw={500} lh={1.3} display="inline-block">
        {t(meaning)}
      </Text>
    </span>
  );
}
