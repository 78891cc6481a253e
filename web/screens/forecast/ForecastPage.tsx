import { SegmentedControl } from '@mantine/core';
import { IconTimeline } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import { useSearchParams } from 'react-router-dom';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { EmptyState } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { ForecastPageQuery } from './__generated__/ForecastPageQuery.graphql';
import { AircraftTimeline } from './AircraftTimeline';
import { messages } from './messages';

const HORIZONS = [30, 60, 180, 360];
const DEFAULT_HORIZON = 60;

export function ForecastPage({ queryRef }: ScreenProps<ForecastPageQuery>): ReactNode {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const days = HORIZONS.find((horizon) => String(horizon) === search.get('days')) ?? DEFAULT_HORIZON;
  const { maintenanceForecast } = usePreloadedQuery<ForecastPageQuery>(
    graphql`
      query ForecastPageQuery {
        maintenanceForecast {
          aircraft {
            id
          }
          items {
            dueOn
          }
          ...AircraftTimeline_forecast
        }
      }
    `,
    queryRef,
  );
  const soonestFirst = (maintenanceForecast ?? []).toSorted((one, other) =>
    (one.items[0]?.dueOn ?? '9').localeCompare(other.items[0]?.dueOn ?? '9'),
  );

  const horizon = (
    <SegmentedControl
      aria-label={t(messages.horizon)}
      value={String(days)}
      onChange={(value) => setSearch({ days: value }, { replace: true })}
      data={HORIZONS.map((value) => ({ value: String(value), label: t(messages.days, { days: value }) }))}
    />
  );
  return (
    <Page title={t(messages.title)} subtitle={t(messages.subtitle)} actions={horizon}>
      {soonestFirst.map((forecast) => (
        <AircraftTimeline key={forecast.aircraft.id} forecast={forecast} days={days} />
      ))}
      {soonestFirst.length === 0 && (
        <Section>
          <EmptyState icon={IconTimeline} title={t(messages.noAircraft)} hint={t(messages.noAircraftHint)} />
        </Section>
      )}
    </Page>
  );
}
