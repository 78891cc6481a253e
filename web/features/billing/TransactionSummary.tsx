import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { describeTransaction } from '../../../server/shared/billing';
import { useFormat } from '../../ui/format';
import { useText } from '../../ui/text';
import type { TransactionSummary_transaction$key } from './__generated__/TransactionSummary_transaction.graphql';
import { messages } from './messages';

export function TransactionSummary(props: { transaction: TransactionSummary_transaction$key }): ReactNode {
  const t = useText();
  const { money } = useFormat();
  const transaction = useFragment(
    graphql`
      fragment TransactionSummary_transaction on Transaction {
        payment
        fee
        credit
        refund
        adjustment
        method
        reference
        description
        voidReason
      }
    `,
    props.transaction,
  );
  const { description, voidReason } = transaction;
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm" fw={500} td={voidReason ? 'line-through' : undefined}>
        {describeTransaction(transaction, { text: t, money })}
      </Text>
      {[description, voidReason && t(messages.voidedBecause, { reason: voidReason })].filter(Boolean).map((note) => (
        <Text key={note} size="xs" c="dimmed">
          {note}
        </Text>
      ))}
    </div>
  );
}
