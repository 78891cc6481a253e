import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router-dom';
import { useAction } from '../../app/forms/useAction';
import { DataTable, type Column } from '../../ui/DataTable';
import { useFormat } from '../../ui/format';
import { common } from '../../ui/messages';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import type {
  EnquiryTable_enquiries$data,
  EnquiryTable_enquiries$key,
} from './__generated__/EnquiryTable_enquiries.graphql';
import type { EnquiryTableDismissMutation } from './__generated__/EnquiryTableDismissMutation.graphql';
import type { EnquiryTableReopenMutation } from './__generated__/EnquiryTableReopenMutation.graphql';
import { messages } from './messages';

export type Enquiry = EnquiryTable_enquiries$data[number];

function Actions({ enquiry, onBook }: { enquiry: Enquiry; onBook: (enquiry: Enquiry) => void }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { id, status, booking } = enquiry;
  const [dismiss] = useAction<EnquiryTableDismissMutation>(
    graphql`
      mutation EnquiryTableDismissMutation($id: ID!) {
        enquiryDismiss(input: { id: $id }) {
          userErrors {
            code
            field
            message
          }
        }
      }
    `,
    { refresh: true },
  );
  const [reopen] = useAction<EnquiryTableReopenMutation>(
    graphql`
      mutation EnquiryTableReopenMutation($id: ID!) {
        enquiryReopen(input: { id: $id }) {
          userErrors {
            code
            field
            message
          }
        }
      }
    `,
    { refresh: true },
  );
  return (
    <Group gap="xs" justify="flex-end" wrap="nowrap">
      {booking && (
        <Anchor component={Link} size="sm" to={`/schedule?date=${booking.date}`} className="figure">
          {t(booking.status === 'CANCELLED' ? messages.cancelledOn : messages.bookedOn, {
            date: format.date(booking.date, 'medium'),
          })}
        </Anchor>
      )}
      {status === 'BOOKED' && !booking && <StatusBadge tone="neutral">{t(messages.bookingDeleted)}</StatusBadge>}
      {status === 'DISMISSED' && <StatusBadge tone="neutral">{t(messages.dismissed)}</StatusBadge>}
      <Button size="xs" variant="default" onClick={() => void (status === 'NEW' ? dismiss : reopen)({ id })}>
        {t(status === 'NEW' ? messages.dismiss : messages.reopen)}
      </Button>
      {status === 'NEW' && (
        <Button size="xs" onClick={() => onBook(enquiry)}>
          {t(messages.book)}
        </Button>
      )}
    </Group>
  );
}

interface EnquiryTableProps {
  label: string;
  enquiries: EnquiryTable_enquiries$key;
  onBook: (enquiry: Enquiry) => void;
}

export function EnquiryTable({ label, enquiries, onBook }: EnquiryTableProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const rows = useFragment(
    graphql`
      fragment EnquiryTable_enquiries on Enquiry @relay(plural: true) {
        id
        status
        name
        email
        phone
        preferredDate
        partySize
        note
        locale
        createdAt
        booking {
          date
          status
        }
      }
    `,
    enquiries,
  );
  const columns: Column<Enquiry>[] = [
    {
      key: 'name',
      header: t(messages.visitor),
      card: 'title',
      cell: ({ name, locale }) => (
        <>
          {name}
          {locale === 'zh' && (
            <Text size="xs" c="dimmed">
              {t(messages.readsChinese)}
            </Text>
          )}
        </>
      ),
    },
    {
      key: 'contact',
      header: t(messages.contact),
      card: 'wide',
      cell: ({ phone, email }) => (
        <Stack gap={4} align="flex-start">
          {phone && (
            <Anchor size="sm" href={`tel:${phone.replace(/[^\d+]/g, '')}`}>
              {phone}
            </Anchor>
          )}
          {email && (
            <Anchor size="sm" href={`mailto:${email}`}>
              {email}
            </Anchor>
          )}
        </Stack>
      ),
    },
    {
      key: 'received',
      header: t(messages.received),
      card: 'aside',
      cell: ({ createdAt }) => (
        <Text span size="sm" c="dimmed" className="figure">
          {format.dateTime(createdAt)}
        </Text>
      ),
    },
    {
      key: 'wishes',
      header: t(messages.wishes),
      card: 'wide',
      cell: ({ preferredDate, partySize, note }) => (
        <>
          {preferredDate ? format.date(preferredDate, 'weekday') : t(messages.anyDay)} ·{' '}
          {t(messages.party, { count: partySize })}
          {note && (
            <Text size="sm" c="dimmed" maw={380} style={{ overflowWrap: 'anywhere' }}>
              {note}
            </Text>
          )}
        </>
      ),
    },
    {
      key: 'actions',
      header: t(common.actions),
      card: 'actions',
      cell: (enquiry) => <Actions enquiry={enquiry} onBook={onBook} />,
    },
  ];
  return <DataTable label={label} rows={rows} rowKey={({ id }) => id} columns={columns} />;
}
