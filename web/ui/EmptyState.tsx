import { Stack, Text, ThemeIcon } from '@mantine/core';
import { IconInbox, type TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  title: string;
  /** What to do next. */
  hint?: ReactNode;
  icon?: TablerIcon;
  action?: ReactNode;
}

export function EmptyState({ title, hint, icon: Icon = IconInbox, action }: EmptyStateProps): ReactNode {
  return (
    <Stack align="center" gap={4} py={36} px="md" ta="center">
      <ThemeIcon bg="var(--surface-muted)" c="dimmed" size={44} radius="xl" mb={8}>
        <Icon size={22} stroke={1.6} aria-hidden />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {hint && (
        <Text c="dimmed" size="sm" maw={400} style={{ textWrap: 'balance' }}>
          {hint}
        </Text>
      )}
      {action && <div style={{ marginTop: 12 }}>{action}</div>}
    </Stack>
  );
}
