import { Button, Code, Group } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../../ui/text';
import { messages } from './messages';

export function CopyButton({ value }: { value: string }): ReactNode {
  const t = useText();
  const { copy, copied } = useClipboard();
  const Icon = copied ? IconCheck : IconCopy;
  return (
    <Button variant="default" leftSection={<Icon size={16} aria-hidden />} onClick={() => copy(value)}>
      {t(copied ? messages.copied : messages.copy)}
    </Button>
  );
}

/** A key, token or link to be copied. One click selects it all, for pages where the clipboard is closed to scripts. */
export function Secret({ value, shown = value }: { value: string; shown?: string }): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <Code flex={1} p="xs" style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>
        {shown}
      </Code>
      <CopyButton value={value} />
    </Group>
  );
}
