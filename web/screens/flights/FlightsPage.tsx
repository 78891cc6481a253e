import { Button, Group, NativeSelect } from '@mantine/core';
import { IconAlertTriangle, IconPlane, IconPlus } from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import { Link, useSearchParams } from 'react-router-dom';
import { monthOf } from '../../../server/shared/calendar';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { useViewer } from '../../app/viewer';
import { messages as logMessages } from '../../features/flights/messages';
import { EmptyState } from '../../ui/EmptyState';
import { MonthNav } from '../../ui/MonthNav';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { FlightsPageQuery } from './__generated__/FlightsPageQuery.graphql';
import { FlightTable } from './FlightTable';
import { messages } from './messages';
import { flagIn, FLAGS, rememberMonth } from './view';

const query = graphql`
  query FlightsPageQuery($month: YearMonth!, $aircraftId: ID, $filter: FlightFilter!, $after: String) {
    flights(first: 100, after: $after, filter: $filter, orderBy: NEWEST_FIRST) {
      nodes {
        ...FlightTable_flights
      }
      totalCount
      pageInfo {
        hasNextPage
        endCursor
      }
    }
    readingMismatch: flights(first: 0, filter: { month: $month, aircraftId: $aircraftId, readingMismatch: true }) {
      totalCount
    }
    needsPricing: flights(first: 0, filter: { month: $month, aircraftId: $aircraftId, needsPricing: true }) {
      totalCount
    }
    evidencePending: flights(first: 0, filter: { month: $month, aircraftId: $aircraftId, evidencePending: true }) {
      totalCount
    }
    fleet {
      id
      tailNumber
    }
  }
`;

export function FlightsPage({ queryRef }: ScreenProps<FlightsPageQuery>): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const data = usePreloadedQuery<FlightsPageQuery>(query, queryRef);
  const { month, aircraftId, after } = queryRef.variables;
  const [search, setSearch] = useSearchParams();
  const chosenFlag = flagIn(search);
  useEffect(() => rememberMonth(month), [month]);

  function show(changes: Record<string, string | null | undefined>): void {
    const view = { month, aircraft: aircraftId, flag: chosenFlag, ...changes };
    setSearch(Object.entries(view).filter((entry): entry is [string, string] => Boolean(entry[1])));
  }

  const count = data.flights?.totalCount ?? 0;
  const pageInfo = data.flights?.pageInfo;
  const addLog = viewer.can('flights.add') && (
    <Button component={Link} to="/flight/add" leftSection={<IconPlus size={16} />}>
      {t(messages.addLog)}
    </Button>
  );
  const hint = aircraftId || chosenFlag ? messages.emptyFiltered : messages.emptyHint;

  return (
    <Page
      title={t(messages.title)}
      subtitle={t(viewer.can('flights.readAll') ? messages.count : messages.ownCount, { count })}
      actions={addLog}
    >
      <Group gap="xs">
        <MonthNav value={month} max={monthOf(viewer.today)} onChange={(next) => show({ month: next })} />
        <NativeSelect
          aria-label={t(logMessages.aircraft)}
          flex={{ base: 1, sm: 'none' }}
          miw={140}
          value={aircraftId ?? ''}
          data={[
            { value: '', label: t(messages.allAircraft) },
            ...(data.fleet ?? []).map(({ id, tailNumber }) => ({ value: id, label: tailNumber })),
          ]}
          onChange={(event) => show({ aircraft: event.currentTarget.value })}
        />
        {FLAGS.filter((flag) => data[flag]?.totalCount || flag === chosenFlag).map((flag) => (
          <Button
            key={flag}
            color="yellow"
            variant={flag === chosenFlag ? 'filled' : 'default'}
            aria-pressed={flag === chosenFlag}
            leftSection={<IconAlertTriangle size={15} color={flag === chosenFlag ? undefined : 'var(--warning)'} />}
            onClick={() => show({ flag: flag === chosenFlag ? null : flag })}
          >
            {t(messages.flagCount, { flag: t(logMessages[flag]), count: data[flag]?.totalCount })}
          </Button>
        ))}
      </Group>
      <Section flush>
        <FlightTable
          flights={data.flights?.nodes ?? []}
          empty={<EmptyState icon={IconPlane} title={t(messages.empty)} hint={t(hint)} />}
        />
      </Section>
      {(after || pageInfo?.hasNextPage) && (
        <Group justify="center" gap="xs">
          {after && (
            <Button variant="default" onClick={() => show({})}>
              {t(messages.newest)}
            </Button>
          )}
          {pageInfo?.hasNextPage && (
            <Button variant="default" onClick={() => show({ after: pageInfo.endCursor })}>
              {t(messages.older)}
            </Button>
          )}
        </Group>
      )}
    </Page>
  );
}
