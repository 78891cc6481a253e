import { Button, Divider, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import { roleLabels } from '../../../server/shared/labels';
import { ROLES, type Role } from '../../../server/shared/vocabulary';
import { useAction } from '../../app/forms/useAction';
import { useNextStep } from '../../features/sign-in/useNextStep';
import { useText } from '../../ui/text';
import type { DemoSignInMutation } from './__generated__/DemoSignInMutation.graphql';
import { messages } from './messages';

const mutation = graphql`
  mutation DemoSignInMutation($input: DemoSignInInput!) {
    demoSignIn(input: $input) {
      ...useNextStep_progress @relay(mask: false)
    }
  }
`;

export function DemoSignIn(): ReactNode {
  const t = useText();
  const nextStep = useNextStep();
  const [send, sending] = useAction<DemoSignInMutation>(mutation);

  async function signInAs(role: Role): Promise<void> {
    const progress = await send({ input: { role } });
    if (progress) nextStep(progress);
  }

  return (
    <Stack gap="lg">
      <Group gap="xs">
        {ROLES.map((role) => (
          <Button key={role} flex="1 0 30%" px="xs" disabled={sending} onClick={() => void signInAs(role)}>
            {t(roleLabels[role])}
          </Button>
        ))}
      </Group>
      <Divider label={t(messages.orPassword)} />
    </Stack>
  );
}
