import { Select, Text, type SelectProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql } from 'react-relay';
import { foldForSearch } from '../../../server/shared/search';
import { useBackgroundQuery } from '../../app/relay/useBackgroundQuery';
import { common } from '../../ui/messages';
import { useText } from '../../ui/text';
import type { PersonSelectChosenQuery } from './__generated__/PersonSelectChosenQuery.graphql';
import type { PersonFilter, PersonSelectQuery } from './__generated__/PersonSelectQuery.graphql';
import { messages } from './personSelectMessages';

/** A pilot is a student or an instructor. */
export type PersonKind = 'student' | 'instructor' | 'pilot';

interface PersonSelectProps extends Omit<SelectProps, 'data' | 'value' | 'onChange' | 'defaultValue'> {
  kind: PersonKind;
  value?: string | null;
  onChange: (id: string | null) => void;
}

interface Candidate {
  id: string;
  name: string;
  otherName?: string | null;
  email?: string | null;
}

const FILTERS: Record<PersonKind, PersonFilter> = {
  student: { role: 'STUDENT' },
  instructor: { instructs: true },
  pilot: {},
};
const MOST_SHOWN = 50;
const TYPING_PAUSE_MS = 150;

const listQuery = graphql`
  query PersonSelectQuery($filter: PersonFilter) {
    people(first: 500, filter: $filter) {
      nodes {
        id
        name
        otherName
        email
        role
        instructs
      }
      pageInfo {
        hasNextPage
      }
    }
  }
`;

const chosenQuery = graphql`
  query PersonSelectChosenQuery($id: ID!) {
    person(id: $id) {
      id
      name
      otherName
    }
  }
`;

const labelOf = ({ name, otherName }: Candidate): string => (otherName ? `${name} (${otherName})` : name);

/** The whole list is searched in the browser. Only a school with more people than one page asks the server as well. */
function useCandidates(
  kind: PersonKind,
  search: string,
  chosenId: string | null,
): { candidates: Candidate[]; pending: boolean; failure?: string } {
  const filter = { ...FILTERS[kind], approved: true };
  const first = useBackgroundQuery<PersonSelectQuery>(listQuery, { filter });
  const searchesServer = first.data?.people?.pageInfo.hasNextPage && search;
  const found = useBackgroundQuery<PersonSelectQuery>(
    listQuery,
    searchesServer ? { filter: { ...filter, search } } : null,
    { delayMs: TYPING_PAUSE_MS },
  );
  const listed = [first, found]
    .flatMap(({ data }) => data?.people?.nodes ?? [])
    .filter(({ role, instructs }) => role === 'STUDENT' || instructs);
  const isUnlisted = chosenId && first.data && !first.data.people?.nodes.some(({ id }) => id === chosenId);
  const chosen = useBackgroundQuery<PersonSelectChosenQuery>(chosenQuery, isUnlisted ? { id: chosenId } : null).data
    ?.person;
  const candidates = new Map<string, Candidate>(
    [...(chosen ? [chosen] : []), ...listed].map((person) => [person.id, person]),
  );
  return { candidates: [...candidates.values()], pending: first.pending || found.pending, failure: first.failure };
}

/** Finds a person by either of their names. A typed name that fits exactly one person chooses them. */
export function PersonSelect({ kind, value, onChange, onBlur, ...props }: PersonSelectProps): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState('');
  const { candidates, pending, failure } = useCandidates(kind, typed.slice(0, 100), value || null);
  const byId = new Map(candidates.map((person) => [person.id, person]));
  const fits = (id: string, search: string): boolean => {
    const names = foldForSearch(labelOf(byId.get(id) ?? { id, name: '' }));
    return foldForSearch(search)
      .split(' ')
      .every((word) => names.includes(word));
  };
  const chooseTyped = (): void => {
    const wanted = foldForSearch(typed);
    const [only, another] = candidates.filter(({ name, otherName }) =>
      [name, otherName].some((text) => foldForSearch(text) === wanted),
    );
    if (wanted && only && !another && only.id !== value) onChange(only.id);
  };
  const hasNamesake = (person: Candidate): boolean =>
    candidates.some((other) => other !== person && labelOf(other) === labelOf(person));

  return (
    <Select
      searchable
      clearable={!props.required}
      allowDeselect={false}
      selectFirstOptionOnChange
      placeholder={t(messages.search)}
      nothingFoundMessage={failure ?? t(pending ? common.loading : messages.nobody)}
      clearButtonProps={{ 'aria-label': t(messages.clear) }}
      {...props}
      data={candidates.map((person) => ({ value: person.id, label: labelOf(person) }))}
      value={value || null}
      onChange={(id) => onChange(id)}
      onSearchChange={setTyped}
      onBlur={(event) => {
        chooseTyped();
        onBlur?.(event);
      }}
      filter={({ options, search }) =>
        options.filter((option) => 'value' in option && fits(option.value, search)).slice(0, MOST_SHOWN)
      }
      renderOption={({ option }) => {
        const person = byId.get(option.value);
        return (
          <div>
            {option.label}
            {person && hasNamesake(person) && (
              <Text size="xs" opacity={0.8}>
                {person.email}
              </Text>
            )}
          </div>
        );
      }}
    />
  );
}
