import { SimpleGrid } from '@mantine/core';
import { IconReceipt } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import { billingLabels } from '../../../server/shared/billing';
import { useLiveQuery } from '../../app/relay/useLiveQuery';
import { useViewer } from '../../app/viewer';
import { Boundary } from '../../ui/Boundary';
import { DataTable } from '../../ui/DataTable';
import { EmptyState } from '../../ui/EmptyState';
import { common } from '../../ui/messages';
import { Money } from '../../ui/Money';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { PaymentFormQuery } from './__generated__/PaymentFormQuery.graphql';
import { useBillingColumns } from './columns';
import { messages } from './messages';
import { TransactionForm } from './TransactionForm';
import { TransactionSummary } from './TransactionSummary';
import { VoidButton } from './VoidButton';

const query = graphql`
  query PaymentFormQuery($personId: ID!) {
    person(id: $personId) {
      ...TransactionForm_person
    }
    transactions(first: 10, filter: { personId: $personId, includeVoided: true }) {
      nodes {
        id
        date
        balanceChange
        voidedAt
        ...TransactionSummary_transaction
      }
    }
  }
`;

type Transaction = NonNullable<PaymentFormQuery['response']['transactions']>['nodes'][number];

function Payments({ personId }: { personId: string }): ReactNode {
  const t = useText();
  const make = useBillingColumns<Transaction>();
  const viewer = useViewer();
  const [{ person, transactions }, refetch] = useLiveQuery<PaymentFormQuery>(query, { personId }, [
    'Transaction',
    'Flight',
  ]);
  if (!person) return <EmptyState title={t(messages.unavailable)} />;
  const records = viewer.can('money.record');
  return (
    <SimpleGrid cols={{ base: 1, lg: records ? 2 : 1 }} style={{ alignItems: 'start' }}>
      {records && (
        <Section title={t(messages.recordPayment)}>
          <TransactionForm person={person} onSaved={refetch} />
        </Section>
      )}
      <Section title={t(messages.recent)} flush>
        <DataTable
          label={t(messages.recent)}
          rows={transactions?.nodes ?? []}
          rowKey={({ id }) => id}
          empty={
            <EmptyState icon={IconReceipt} title={t(messages.noTransactions)} hint={t(messages.noTransactionsHint)} />
          }
          columns={[
            make.date(({ date }) => date),
            {
              key: 'item',
              header: t(billingLabels.item),
              card: 'title',
              cell: (transaction) => <TransactionSummary transaction={transaction} />,
            },
            {
              key: 'change',
              header: t(messages.effect),
              align: 'right',
              card: 'aside',
              cell: ({ balanceChange, voidedAt }) => <Money value={voidedAt ? null : balanceChange} />,
            },
            {
              key: 'actions',
              header: t(common.actions),
              card: 'actions',
              cell: ({ id, voidedAt }) =>
                viewer.can('money.correct') && !voidedAt && <VoidButton transactionId={id} onVoided={refetch} />,
            },
          ]}
        />
      </Section>
    </SimpleGrid>
  );
}

/** A person's Payment tab: the form, for those who may record, beside their latest transactions. */
export function PaymentForm({ personId }: { personId: string }): ReactNode {
  return (
    <Boundary key={personId}>
      <Payments personId={personId} />
    </Boundary>
  );
}
