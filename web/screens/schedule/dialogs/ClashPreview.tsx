import { Alert, Checkbox, Group, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import { useBackgroundQuery } from '../../../app/relay/useBackgroundQuery';
import { useFormat } from '../../../ui/format';
import { useText } from '../../../ui/text';
import type { Board } from '../board';
import type { ClashPreviewQuery } from './__generated__/ClashPreviewQuery.graphql';
import { isComplete, slotFrom, type BookingValues } from './bookingValues';
import { messages } from './messages';

const TYPING_PAUSE_MS = 200;

const query = graphql`
  query ClashPreviewQuery($input: BookingCreateInput!, $bookingId: ID) {
    bookingPreview(input: $input, bookingId: $bookingId) {
      occurrences {
        date
        obstacles {
          code
          message
        }
      }
      userErrors {
        message
      }
    }
  }
`;

export type Preview = NonNullable<ClashPreviewQuery['response']['bookingPreview']> & { pending: boolean };

/** Asks again whenever the schedule behind the form changes. */
export function useClashPreview(values: BookingValues, board: Board, bookingId?: string): Preview | null {
  const variables = isComplete(values) ? { input: slotFrom(values), bookingId } : null;
  const { data, pending } = useBackgroundQuery<ClashPreviewQuery>(query, variables, {
    delayMs: TYPING_PAUSE_MS,
    fetchKey: board,
  });
  return data?.bookingPreview ? { ...data.bookingPreview, pending } : null;
}

export function ClashPreview({
  preview,
  form,
}: {
  preview: Preview;
  form: UseFormReturnType<BookingValues>;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const { repeats } = form.values;
  const count = preview.occurrences.length;
  const clashes = preview.occurrences.filter(({ obstacles }) => obstacles.length > 0);
  const lines = [
    ...preview.userErrors.map(({ message }) => ({ date: null, message })),
    ...clashes.flatMap(({ date, obstacles }) =>
      obstacles.map(({ message }, index) => ({ date: repeats && index === 0 ? date : null, message })),
    ),
  ];
  if (lines.length === 0) {
    return (
      <Group gap={6} c="var(--good)" role="status" style={{ visibility: preview.pending ? 'hidden' : undefined }}>
        <IconCircleCheck size={17} aria-hidden />
        <Text size="sm">{repeats ? t(messages.datesFree, { count }) : t(messages.timeIsFree)}</Text>
      </Group>
    );
  }
  const title = repeats && clashes.length > 0 && t(messages.datesClash, { clashes: clashes.length, count });
  return (
    <Alert color="yellow" p="sm" icon={<IconAlertTriangle size={18} />} title={title}>
      <Stack gap={2} mah={170} style={{ overflowY: 'auto' }} tabIndex={repeats ? 0 : undefined}>
        {lines.map(({ date, message }, index) => (
          <div key={index}>
            {date && (
              <Text inherit fw={600}>
                {format.date(date, 'weekday')}
              </Text>
            )}
            {message}
          </div>
        ))}
      </Stack>
      {title && (
        <Checkbox
          mt="xs"
          label={t(messages.skipConflicts)}
          {...form.getInputProps('repeat.skipConflicts', { type: 'checkbox' })}
        />
      )}
    </Alert>
  );
}
