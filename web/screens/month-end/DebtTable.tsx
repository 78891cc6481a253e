import { Anchor } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router-dom';
import { billingLabels } from '../../../server/shared/billing';
import { DataTable } from '../../ui/DataTable';
import { EmptyState } from '../../ui/EmptyState';
import { useText } from '../../ui/text';
import type { DebtTable_debts$data, DebtTable_debts$key } from './__generated__/DebtTable_debts.graphql';
import { useBillingColumns } from '../../features/billing/columns';
import { billingPathOf } from '../../features/billing/paths';
import { messages } from './messages';

const AGES = ['upTo30Days', 'upTo60Days', 'upTo90Days', 'over90Days'] as const;

export function DebtTable(props: { debts: DebtTable_debts$key; label: string; month: string }): ReactNode {
  const t = useText();
  const make = useBillingColumns<DebtTable_debts$data['accounts'][number]>({ sortable: true });
  const { accounts, total } = useFragment(
    graphql`
      fragment DebtTable_debts on DebtReport {
        accounts {
          person {
            id
            name
            role
            instructs
          }
          amounts {
            upTo30Days
            upTo60Days
            upTo90Days
            over90Days
            total
          }
        }
        total {
          upTo30Days
          upTo60Days
          upTo90Days
          over90Days
          total
        }
      }
    `,
    props.debts,
  );
  return (
    <DataTable
      label={props.label}
      rows={accounts}
      rowKey={({ person }) => person?.id ?? 'guests'}
      empty={<EmptyState icon={IconCircleCheck} title={t(messages.noDebts)} />}
      columns={[
        {
          key: 'name',
          header: t(messages.account),
          sortBy: ({ person }) => person?.name,
          footer: t(billingLabels.total),
          cell: ({ person }) =>
            person ? (
              <Anchor component={Link} className="tap-target" to={billingPathOf(person, props.month)} size="sm">
                {person.name}
              </Anchor>
            ) : (
              t(billingLabels.guests)
            ),
        },
        ...AGES.map((age) => make.money(age, ({ amounts }) => amounts[age], total[age])),
        { ...make.money('total', ({ amounts }) => amounts.total, total.total), card: 'aside' },
      ]}
    />
  );
}
