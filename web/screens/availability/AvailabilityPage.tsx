import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import { useNavigate, useParams } from 'react-router-dom';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { AvailabilityPanel } from '../../features/availability/AvailabilityPanel';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/text';
import type { AvailabilityPageQuery } from './__generated__/AvailabilityPageQuery.graphql';
import { messages } from './messages';

const query = graphql`
  query AvailabilityPageQuery {
    scheduleResources {
      resourceId
      name
    }
  }
`;

export function AvailabilityPage({ queryRef }: ScreenProps<AvailabilityPageQuery>): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { id = '' } = useParams();
  const resources = usePreloadedQuery<AvailabilityPageQuery>(query, queryRef).scheduleResources ?? [];
  // An aircraft may be named by its tail number, as in the directory's addresses.
  const resource = resources.find(({ resourceId, name }) => resourceId === id || name === id.toUpperCase());
  return (
    <Page
      width="narrow"
      title={resource ? t(messages.titleOf, { name: resource.name }) : t(messages.title)}
      back={{ to: '/schedule', label: t(messages.schedule) }}
      actions={
        <Select
          searchable
          allowDeselect={false}
          aria-label={t(messages.resource)}
          placeholder={t(messages.resource)}
          data={resources.map(({ resourceId, name }) => ({ value: resourceId, label: name }))}
          value={resource?.resourceId ?? null}
          onChange={(next) => navigate(`/schedule/availability/${next}`, { replace: true })}
        />
      }
    >
      <AvailabilityPanel resourceId={resource?.resourceId ?? id} />
    </Page>
  );
}
