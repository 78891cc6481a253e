import { Alert, Anchor, Group } from '@mantine/core';
import { IconAlertTriangle, IconBan, IconLock, IconPlaneOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import { Link } from 'react-router-dom';
import { activityLabels } from '../../../server/shared/labels';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { useViewer } from '../../app/viewer';
import { FlightFlags } from '../../features/flights/FlightFlags';
import { FlightStops } from '../../features/readiness/FlightStops';
import { EmptyState } from '../../ui/EmptyState';
import { useFormat } from '../../ui/format';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { FlightDetailPageQuery } from './__generated__/FlightDetailPageQuery.graphql';
import { EditLog } from './EditLog';
import { LogActions } from './LogActions';
import { LogFiles } from './LogFiles';
import { LogView } from './LogView';
import { messages } from './messages';

const query = graphql`
  query FlightDetailPageQuery($id: ID!, $mayEdit: Boolean!) {
    ...choicesFragment @include(if: $mayEdit) @alias(as: "choices")
    flight(id: $id) {
      id
      type
      date
      createdAt
      createdBy {
        name
      }
      booking {
        id
        date
      }
      voidedAt
      voidReason
      isMonthClosed
      viewerCanEdit
      mismatchedWith {
        date
        postTach
        postHobbs
      }
      ...FlightFlags_flight
      ...FlightStops_flight
      ...LogActions_flight
      ...LogFiles_flight
      ...LogView_flight
      ...editDraft_flight
    }
  }
`;

export function FlightDetailPage({ queryRef }: ScreenProps<FlightDetailPageQuery>): ReactNode {
  const t = useText();
  const format = useFormat();
  const viewer = useViewer();
  const { flight, choices } = usePreloadedQuery<FlightDetailPageQuery>(query, queryRef);
  const back = viewer.can('flights.list')
    ? { to: '/flight', label: t(messages.title) }
    : { to: '/account/billing', label: t(messages.billing) };

  if (!flight) {
    return (
      <Page title={t(messages.title)} back={back} width="narrow">
        <Section>
          <EmptyState icon={IconPlaneOff} title={t(messages.invalid)} hint={t(messages.invalidHint)} />
        </Section>
      </Page>
    );
  }

  const { createdBy, booking, mismatchedWith: previous } = flight;
  const saved = { name: createdBy?.name, when: format.dateTime(flight.createdAt) };
  const notices = (
    <>
      {flight.voidedAt && (
        <Alert variant="default" icon={<IconBan size={18} />}>
          {t(messages.voided, { when: format.dateTime(flight.voidedAt), reason: flight.voidReason })}
        </Alert>
      )}
      {flight.isMonthClosed && viewer.can('flights.edit') && (
        <Alert variant="default" icon={<IconLock size={18} />}>
          {t(messages.monthClosed)}
        </Alert>
      )}
      {!flight.voidedAt && <FlightStops flight={flight} />}
      {previous && (
        <Alert color="yellow" icon={<IconAlertTriangle size={18} />}>
          {t(messages.mismatch, {
            date: format.date(previous.date),
            tach: previous.postTach,
            hobbs: format.meter(previous.postHobbs),
          })}
        </Alert>
      )}
    </>
  );
  const files = <LogFiles flight={flight} />;

  return (
    <Page
      title={t(messages.heading, { type: t(activityLabels[flight.type]), date: format.date(flight.date) })}
      back={back}
      actions={flight.viewerCanEdit && <LogActions flight={flight} />}
      subtitle={
        <Group gap="2px 10px">
          {t(createdBy ? messages.savedBy : messages.savedAt, saved)}
          {booking && (
            <Anchor component={Link} to={`/schedule?date=${booking.date}&booking=${booking.id}`} inherit>
              {t(messages.onSchedule)}
            </Anchor>
          )}
          <FlightFlags flight={flight} />
        </Group>
      }
    >
      {notices}
      {flight.viewerCanEdit && choices ? (
        <EditLog key={flight.id} flight={flight} query={choices} files={files} />
      ) : (
        <LogView flight={flight} files={files} />
      )}
    </Page>
  );
}
