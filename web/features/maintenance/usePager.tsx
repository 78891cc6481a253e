import { Button, Group } from '@mantine/core';
import { startTransition, useState, type ReactNode } from 'react';
import { useText } from '../../ui/text';
import { messages } from './messages';

interface PageInfo {
  readonly hasNextPage: boolean;
  readonly endCursor: string | null | undefined;
}

/** Steps through a history a page at a time. Returns the query's `after`, and the buttons for the page it brought. */
export function usePager(): [string | null, (pageInfo: PageInfo | undefined) => ReactNode] {
  const t = useText();
  const [cursors, setCursors] = useState<(string | null)[]>([]);
  const go = (next: (string | null)[]): void => startTransition(() => setCursors(next));
  const buttons = (pageInfo: PageInfo | undefined): ReactNode =>
    (cursors.length > 0 || pageInfo?.hasNextPage) && (
      <Group gap="xs">
        <Button size="xs" variant="default" disabled={cursors.length === 0} onClick={() => go(cursors.slice(0, -1))}>
          {t(messages.newer)}
        </Button>
        <Button
          size="xs"
          variant="default"
          disabled={!pageInfo?.hasNextPage}
          onClick={() => go([...cursors, pageInfo?.endCursor ?? null])}
        >
          {t(messages.older)}
        </Button>
      </Group>
    );
  return [cursors.at(-1) ?? null, buttons];
}
