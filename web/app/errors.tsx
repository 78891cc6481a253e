import { Button, Center, Group, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { useLocation, useNavigate, useRouteError } from 'react-router-dom';
import { common } from '../ui/messages';
import { describeError } from '../ui/notify';
import { useText } from '../ui/text';
import { messages } from './messages';
import type { QueryOwner } from './routing/queryOwner';
import { HOME_PATH } from './session';

const reload = (): void => location.reload();

/** Browsers remember a script that failed to load, as after an upgrade, so only a reload mends that. */
const isMissingCode = (error: unknown): boolean => /module|preload/i.test(describeError(error));

function ErrorPage({ error, onRetry }: { error: unknown; onRetry: () => void }): ReactNode {
  const t = useText();
  return (
    <Stack role="alert" align="center" gap="xs" py={64} px="md" ta="center">
      <ThemeIcon variant="light" color="red" size={48} radius="xl">
        <IconAlertTriangle size={24} aria-hidden />
      </ThemeIcon>
      <Title order={1}>{t(messages.oops)}</Title>
      <Text c="dimmed" maw={480} style={{ overflowWrap: 'anywhere' }}>
        {describeError(error)}
      </Text>
      <Group gap="xs" mt="sm" justify="center">
        <Button onClick={onRetry}>{t(common.retry)}</Button>
        <Button component="a" href={HOME_PATH} variant="default">
          {t(messages.goHome)}
        </Button>
      </Group>
    </Stack>
  );
}

/** The inner boundary: one screen failed, and the navigation around it still works. */
export function ScreenError({ owner }: { owner: QueryOwner }): ReactNode {
  const error = useRouteError();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  useEffect(() => owner.forgetLatest());
  const loadAgain = (): void => void navigate({ pathname, search }, { replace: true });
  return <ErrorPage error={error} onRetry={isMissingCode(error) ? reload : loadAgain} />;
}

/** The outer boundary: the layout itself failed. */
export function AppError(): ReactNode {
  return (
    <Center component="main" mih="80dvh">
      <ErrorPage error={useRouteError()} onRetry={reload} />
    </Center>
  );
}
