import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { billingLabels } from '../../../server/shared/billing';
import { DataTable, type Column } from '../../ui/DataTable';
import { Balance } from '../../ui/Money';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type {
  StatementView_statement$data,
  StatementView_statement$key,
} from './__generated__/StatementView_statement.graphql';
import { AccountFigures } from './AccountFigures';
import { useBillingColumns } from './columns';
import { LogSummary } from './LogSummary';
import { NoEntries } from './NoEntries';
import { TransactionSummary } from './TransactionSummary';
import { Workings } from './Workings';

type Entry = StatementView_statement$data['entries'][number];

interface StatementViewProps {
  statement: StatementView_statement$key;
  title: string;
}

export function StatementView({ statement: key, title }: StatementViewProps): ReactNode {
  const t = useText();
  const make = useBillingColumns<Entry>();
  const { person, summary, entries, hours, paid } = useFragment(
    graphql`
      fragment StatementView_statement on Statement {
        person {
          id
        }
        hours
        paid
        summary {
          billed
          ...AccountFigures_summary
        }
        entries {
          date
          billed
          paid
          balance
          flight {
            id
            hours
            ...LogSummary_flight
          }
          transaction {
            id
            ...TransactionSummary_transaction
          }
          lines {
            ...Workings_lines
          }
        }
      }
    `,
    key,
  );
  const columns: Column<Entry>[] = [
    make.date(({ date }) => date),
    make.item(({ flight, transaction, lines }) => (
      <>
        {flight && <LogSummary flight={flight} ownerId={person.id} />}
        {transaction && <TransactionSummary transaction={transaction} />}
        <Workings lines={lines} />
      </>
    )),
    make.hours('hours', ({ flight }) => flight?.hours, hours),
    make.money('billed', (entry) => entry.billed, summary.billed),
    make.money('paidOrCredited', (entry) => entry.paid, paid),
    {
      key: 'balance',
      header: t(billingLabels.balance),
      align: 'right',
      cell: ({ balance }) => <Balance value={balance} />,
    },
  ];
  return (
    <Section title={title} flush>
      <Box p="md">
        <AccountFigures summary={summary} />
      </Box>
      <DataTable
        label={title}
        columns={columns}
        rows={entries}
        rowKey={({ flight, transaction }) => flight?.id ?? transaction?.id ?? ''}
        empty={<NoEntries />}
      />
    </Section>
  );
}
