import { Button, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useFormat } from '../../ui/format';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import type { CurrencyList_experience$key } from './__generated__/CurrencyList_experience.graphql';
import classes from './experience.module.css';
import { currencyCounts, currencyLabels, messages } from './messages';

interface CurrencyListProps {
  experience: CurrencyList_experience$key;
  onConfirmHolding?: () => void;
}

export function CurrencyList({ experience, onConfirmHolding }: CurrencyListProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const { currencies } = useFragment(
    graphql`
      fragment CurrencyList_experience on Experience {
        currencies {
          kind
          current
          validUntil
          count
          required
          needsHolding
        }
      }
    `,
    experience,
  );
  return (
    <div>
      <Title order={3} size="sm">
        {t(messages.currency)}
      </Title>
      <ul className={classes.currencies}>
        {currencies.map(({ kind, current, validUntil, count, required, needsHolding }) => (
          <li key={kind}>
            <Text size="sm" fw={560}>
              {t(currencyLabels[kind])}
            </Text>
            {validUntil ? (
              <StatusBadge tone={current ? 'good' : 'warning'}>
                {t(current ? messages.currentThrough : messages.lapsed, { date: format.date(validUntil) })}
              </StatusBadge>
            ) : (
              <StatusBadge>{t(messages.notCurrent)}</StatusBadge>
            )}
            <Text size="xs" c="dimmed">
              {t(currencyCounts[kind], { count, required })}
            </Text>
            {needsHolding && count > 0 && <Text size="xs">{t(messages.needsHolding)}</Text>}
            {kind === 'INSTRUMENT' && count > 0 && onConfirmHolding && (
              <Button size="compact-xs" variant="light" onClick={onConfirmHolding}>
                {t(messages.confirmHolding)}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
