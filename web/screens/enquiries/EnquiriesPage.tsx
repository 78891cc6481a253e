import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { EmptyState } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { EnquiriesPageQuery } from './__generated__/EnquiriesPageQuery.graphql';
import { BookEnquiry } from './BookEnquiry';
import { EnquiryTable, type Enquiry } from './EnquiryTable';
import { messages } from './messages';

export function EnquiriesPage({ queryRef }: ScreenProps<EnquiriesPageQuery>): ReactNode {
  const t = useText();
  const [booking, setBooking] = useState<Enquiry | null>(null);
  const data = usePreloadedQuery<EnquiriesPageQuery>(
    graphql`
      query EnquiriesPageQuery {
        waiting: enquiries(first: 500, filter: { status: NEW }) {
          nodes {
            ...EnquiryTable_enquiries
          }
        }
        recent: enquiries(first: 100) {
          nodes {
            status
            ...EnquiryTable_enquiries
          }
        }
        scheduleResources {
          ...BookEnquiry_resources
        }
      }
    `,
    queryRef,
  );
  const waiting = data.waiting?.nodes ?? [];
  const handled = data.recent?.nodes.filter(({ status }) => status !== 'NEW') ?? [];
  return (
    <Page title={t(messages.title)} subtitle={t(messages.subtitle)}>
      <Section title={t(messages.waiting)} flush>
        {waiting.length > 0 ? (
          <EnquiryTable label={t(messages.waiting)} enquiries={waiting} onBook={setBooking} />
        ) : (
          <EmptyState title={t(messages.noneWaiting)} hint={t(messages.noneWaitingHint)} />
        )}
      </Section>
      {handled.length > 0 && (
        <Section title={t(messages.handled)} flush>
          <EnquiryTable label={t(messages.handled)} enquiries={handled} onBook={setBooking} />
        </Section>
      )}
      {booking && (
        <BookEnquiry enquiry={booking} resources={data.scheduleResources ?? []} onClose={() => setBooking(null)} />
      )}
    </Page>
  );
}
