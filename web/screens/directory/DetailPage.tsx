import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { NotFound } from '../../features/members/NotFound';
import type { DetailPageQuery } from './__generated__/DetailPageQuery.graphql';
import { AircraftDetail } from './AircraftDetail';
import { MemberDetail } from './MemberDetail';
import { messages } from './messages';

const query = graphql`
  query DetailPageQuery($id: ID!, $tailNumber: String!, $isAircraft: Boolean!) {
    aircraft(tailNumber: $tailNumber) @include(if: $isAircraft) {
      id
      ...AircraftDetail_aircraft
    }
    person(id: $id) @skip(if: $isAircraft) {
      id
      ...MemberDetail_person
    }
  }
`;

export function DetailPage({ queryRef }: ScreenProps<DetailPageQuery>): ReactNode {
  const { aircraft, person } = usePreloadedQuery<DetailPageQuery>(query, queryRef);
  if (aircraft) return <AircraftDetail key={aircraft.id} aircraft={aircraft} />;
  if (person) return <MemberDetail key={person.id} person={person} />;
  return <NotFound title={queryRef.variables.isAircraft ? messages.aircraftNotFound : undefined} />;
}
