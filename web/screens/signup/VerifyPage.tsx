import { useState, type ReactNode } from 'react';
import { graphql } from 'react-relay';
import { Form } from '../../app/forms/Form';
import { useAction } from '../../app/forms/useAction';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { checkCode } from '../../features/sign-in/checks';
import { DemoMail } from '../../features/sign-in/DemoMail';
import { CodeInput } from '../../features/sign-in/fields';
import { words } from '../../features/sign-in/messages';
import { pendingSignIn } from '../../features/sign-in/pending';
import { ResendButton } from '../../features/sign-in/ResendButton';
import { StepCard, SubmitButton } from '../../features/sign-in/StepCard';
import { useNextStep } from '../../features/sign-in/useNextStep';
import { notify } from '../../ui/notify';
import { useText } from '../../ui/text';
import type { VerifyPageMutation } from './__generated__/VerifyPageMutation.graphql';
import type { VerifyPageResendMutation } from './__generated__/VerifyPageResendMutation.graphql';
import { messages } from './messages';

const mutation = graphql`
  mutation VerifyPageMutation($input: SignUpConfirmInput!) {
    signUpConfirm(input: $input) {
      ...useNextStep_progress @relay(mask: false)
    }
  }
`;

const resendMutation = graphql`
  mutation VerifyPageResendMutation($input: SignUpCodeResendInput!) {
    signUpCodeResend(input: $input) {
      ...useNextStep_progress @relay(mask: false)
    }
  }
`;

export function VerifyPage(): ReactNode {
  const t = useText();
  const nextStep = useNextStep();
  const [pending, setPending] = useState(pendingSignIn);
  const { email = '', password, sentAt = 0 } = pending;
  const ticket = pending.ticket ?? '';
  const [send, resending] = useAction<VerifyPageResendMutation>(resendMutation, { success: words.codeSent });
  const entry = useMutationForm<VerifyPageMutation, { code: string }>({
    mutation,
    initialValues: { code: '' },
    validate: ({ code }) => ({ code: checkCode(code) }),
    variables: ({ code }) => ({ input: { ticket, code, password } }),
    onSaved(progress) {
      if (progress.step === 'SIGN_IN') notify.success(messages.verified);
      nextStep(progress);
    },
  });

  async function resend(): Promise<void> {
    const progress = await send({ input: { ticket } });
    if (progress) nextStep(progress);
    setPending(pendingSignIn());
  }

  return (
    <StepCard title={t(messages.verifyTitle)} intro={t(words.codeSentTo, { destination: email })}>
      <DemoMail />
      <Form of={entry}>
        <CodeInput autoFocus {...entry.form.getInputProps('code')} />
        <SubmitButton of={entry}>{t(words.verify)}</SubmitButton>
        <ResendButton sentAt={sentAt} loading={resending} onClick={() => void resend()} />
      </Form>
    </StepCard>
  );
}
