import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { billingLabels } from '../../../server/shared/billing';
import { Fact, Facts } from '../../ui/Facts';
import { Balance, Money } from '../../ui/Money';
import { useText } from '../../ui/text';
import type { AccountFigures_summary$key } from './__generated__/AccountFigures_summary.graphql';

/** The way from an opening balance to a closing one. */
export function AccountFigures(props: { summary: AccountFigures_summary$key }): ReactNode {
  const t = useText();
  const summary = useFragment(
    graphql`
      fragment AccountFigures_summary on AccountSummary {
        openingBalance
        billed
        payments
        credits
        refunds
        adjustments
        closingBalance
      }
    `,
    props.summary,
  );
  const occasional = (['credits', 'refunds', 'adjustments'] as const).filter((name) => Number(summary[name]) !== 0);
  return (
    <Facts columns={4 + occasional.length}>
      <Fact label={t(billingLabels.openingBalance)}>
        <Balance value={summary.openingBalance} />
      </Fact>
      {(['billed', 'payments', ...occasional] as const).map((name) => (
        <Fact key={name} label={t(billingLabels[name])}>
          <Money value={summary[name]} />
        </Fact>
      ))}
      <Fact label={t(billingLabels.closingBalance)} large>
        <Balance value={summary.closingBalance} />
      </Fact>
    </Facts>
  );
}
