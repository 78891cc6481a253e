import { graphql, useFragment } from 'react-relay';
import type { choicesFragment$data, choicesFragment$key } from './__generated__/choicesFragment.graphql';
import type { LogDraft } from './draft';

export type AircraftChoice = NonNullable<choicesFragment$data['fleet']>[number];

export interface LogChoices {
  fleet: readonly AircraftChoice[];
  /** In the school's order, so the first is its home field. */
  airports: readonly string[];
}

export function useLogChoices(query: choicesFragment$key): LogChoices {
  const { fleet, airports } = useFragment(
    graphql`
      fragment choicesFragment on Query {
        fleet {
          id
          tailNumber
          tachTime
          hobbsTime
        }
        airports {
          code
        }
      }
    `,
    query,
  );
  return { fleet: fleet ?? [], airports: airports?.map(({ code }) => code) ?? [] };
}

export const withPreReadings = (readings: LogDraft['readings'], aircraft?: AircraftChoice): LogDraft['readings'] => ({
  ...readings,
  preTach: aircraft?.tachTime ?? '',
  preHobbs: aircraft?.hobbsTime ?? '',
});
