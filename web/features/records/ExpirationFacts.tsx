import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { expirationLabels } from '../../../server/shared/expirations';
import { useFormat } from '../../ui/format';
import { useText } from '../../ui/text';
import { DaysLeft } from '../members/TimeLeft';
import type { ExpirationFacts_person$key } from './__generated__/ExpirationFacts_person.graphql';

const fragment = graphql`
  fragment ExpirationFacts_person on Person {
    expirations {
      kind
      validThrough
      daysLeft
      isRequired
    }
  }
`;

export function ExpirationFacts({ person }: { person: ExpirationFacts_person$key }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { expirations } = useFragment(fragment, person);
  return (
    <Stack gap="sm">
      {expirations?.map(({ kind, validThrough, daysLeft, isRequired }) => (
        <Group key={kind} justify="space-between" wrap="nowrap" fz="sm">
          <div>
            <Text size="sm" fw={500}>
              {t(expirationLabels[kind])}
            </Text>
            {validThrough && (
              <Text size="xs" c="dimmed">
                {format.date(validThrough)}
              </Text>
            )}
          </div>
          <DaysLeft days={daysLeft} required={isRequired} />
        </Group>
      ))}
    </Stack>
  );
}
