import { Button } from '@mantine/core';
import { IconFingerprint } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import { useAction } from '../../app/forms/useAction';
import { askForPasskey } from '../../features/sign-in/passkeys';
import { useNextStep } from '../../features/sign-in/useNextStep';
import { useText } from '../../ui/text';
import type { PasskeyButtonFinishMutation } from './__generated__/PasskeyButtonFinishMutation.graphql';
import type { PasskeyButtonStartMutation } from './__generated__/PasskeyButtonStartMutation.graphql';
import { messages } from './messages';

const startMutation = graphql`
  mutation PasskeyButtonStartMutation {
    passkeySignInStart {
      ...useNextStep_progress @relay(mask: false)
    }
  }
`;

const finishMutation = graphql`
  mutation PasskeyButtonFinishMutation($input: PasskeySignInInput!) {
    passkeySignIn(input: $input) {
      ...useNextStep_progress @relay(mask: false)
    }
  }
`;

export function PasskeyButton({ school }: { school: string }): ReactNode {
  const t = useText();
  const nextStep = useNextStep();
  const [start, starting] = useAction<PasskeyButtonStartMutation>(startMutation);
  const [finish, finishing] = useAction<PasskeyButtonFinishMutation>(finishMutation);

  async function signIn(): Promise<void> {
    const started = await start({});
    const passkey = started && (await askForPasskey(started.passkeyOptions));
    const progress =
      started?.ticket && passkey && (await finish({ input: { ticket: started.ticket, passkey, school } }));
    if (progress) nextStep(progress);
  }

  return (
    <Button
      variant="default"
      fullWidth
      loading={starting || finishing}
      leftSection={<IconFingerprint size={18} aria-hidden />}
      onClick={() => void signIn()}
    >
      {t(messages.passkey)}
    </Button>
  );
}
