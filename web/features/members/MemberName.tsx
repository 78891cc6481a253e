import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function MemberName({ name, otherName }: { name: string; otherName?: string | null }): ReactNode {
  return (
    <span style={{ overflowWrap: 'break-word', minWidth: 0 }}>
      {name}
      {otherName && (
        <Text span inherit c="dimmed" fw={400} style={{ wordBreak: 'keep-all' }}>
          {` ${otherName}`}
        </Text>
      )}
    </span>
  );
}
