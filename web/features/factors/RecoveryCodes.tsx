import { Button, Code, Group, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { saveFile } from '../../app/download';
import { useText } from '../../ui/text';
import { CopyButton } from '../sign-in/Secret';
import { messages } from './messages';

export function RecoveryCodes({ codes, onDone }: { codes: readonly string[]; onDone: () => void }): ReactNode {
  const t = useText();
  const text = codes.join('\n');
  return (
    <Stack gap="md">
      <Text>{t(messages.recoveryIntro)}</Text>
      <Code block ta="center" fz="sm" lh={1.8} role="group" aria-label={t(messages.recoveryCodes)}>
        {text}
      </Code>
      <Group grow gap="xs">
        <CopyButton value={text} />
        <Button
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
          onClick={() => saveFile(new Blob([`${text}\n`]), 'runup-recovery-codes.txt')}
        >
          {t(messages.download)}
        </Button>
      </Group>
      <Button onClick={onDone}>{t(messages.savedThem)}</Button>
    </Stack>
  );
}
