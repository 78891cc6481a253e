import { Button, Group, Modal, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { common } from './messages';
import { createStore, useStore } from './store';
import { useText } from './text';

interface Question {
  title: string;
  body?: ReactNode;
  /** The confirming button's label: name the action, as in "Delete log". */
  action?: string;
  danger?: boolean;
}

const asked = createStore<{ question: Question; open: boolean; resolve: (yes: boolean) => void } | null>(null);

function answer(yes: boolean): void {
  const current = asked.get();
  if (!current) return;
  current.resolve(yes);
  asked.set({ ...current, open: false });
}

export function confirm(question: Question): Promise<boolean> {
  answer(false);
  return new Promise((resolve) => asked.set({ question, open: true, resolve }));
}

export function ConfirmDialog(): ReactNode {
  const t = useText();
  const current = useStore(asked);
  const { title, body, action, danger } = current?.question ?? {};
  return (
    <Modal opened={current?.open ?? false} onClose={() => answer(false)} title={title} size="sm" zIndex={350} centered>
      <Text component="div">{body}</Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" onClick={() => answer(false)} data-autofocus>
          {t(common.cancel)}
        </Button>
        <Button color={danger ? 'red' : undefined} onClick={() => answer(true)}>
          {action ?? t(common.confirm)}
        </Button>
      </Group>
    </Modal>
  );
}
