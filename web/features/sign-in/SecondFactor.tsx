import { Button, Checkbox, Divider, Stack, Text, TextInput } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { graphql } from 'react-relay';
import { REMEMBERED_DEVICE_DAYS, type Factor } from '../../../server/shared/credentials';
import { Form } from '../../app/forms/Form';
import { useSend, type Problem } from '../../app/forms/useAction';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { common } from '../../ui/messages';
import { notify } from '../../ui/notify';
import { useText } from '../../ui/text';
import type { SecondFactorChooseMutation } from './__generated__/SecondFactorChooseMutation.graphql';
import type { SecondFactorConfirmMutation } from './__generated__/SecondFactorConfirmMutation.graphql';
import { checkCode } from './checks';
import { FACTOR_ICONS } from './factorIcons';
import { CodeInput } from './fields';
import { factorLabels, messages, words } from './messages';
import { askForPasskey } from './passkeys';
import type { Pending, Progress } from './pending';
import { ResendButton } from './ResendButton';
import { SubmitButton } from './StepCard';
import { TotpKey } from './TotpKey';

const chooseMutation = graphql`
  mutation SecondFactorChooseMutation($input: SignInFactorChooseInput!) {
    signInFactorChoose(input: $input) {
      ...useNextStep_progress @relay(mask: false)
    }
  }
`;

const confirmMutation = graphql`
  mutation SecondFactorConfirmMutation($input: SignInConfirmInput!) {
    signInConfirm(input: $input) {
      ...useNextStep_progress @relay(mask: false)
    }
  }
`;

interface SecondFactorProps {
  pending: Pending;
  /** An expired sign-in comes here too, at the step SIGN_IN. */
  onProgress: (progress: Progress) => void;
  /** A user pool's challenge can be neither sent again nor remembered. */
  usesPool: boolean;
}

function restartIfExpired(
  { onProgress }: SecondFactorProps,
  problems: readonly Problem[],
  payload?: { errorName?: string | null },
): void {
  if (payload?.errorName !== 'SignInExpiredException') return;
  for (const { message } of problems) notify.error(message);
  onProgress({ step: 'SIGN_IN' });
}

interface Values {
  code: string;
  passkey: object | null;
  rememberDevice: boolean;
}

function Answer({ factor, ...props }: SecondFactorProps & { factor: Factor }): ReactNode {
  const t = useText();
  const { ticket, sentTo, totpSetup, passkeyOptions } = props.pending;
  const entry = useMutationForm<SecondFactorConfirmMutation, Values>({
    mutation: confirmMutation,
    initialValues: { code: '', passkey: null, rememberDevice: false },
    validate({ code }) {
      if (factor === 'PASSKEY') return {};
      return { code: factor === 'RECOVERY_CODE' ? !code.trim() && t(common.required) : checkCode(code) };
    },
    variables: (values) => ({ input: { ...values, ticket: ticket ?? '', factor } }),
    onSaved: (progress) => props.onProgress(progress),
    onRefused: (problems, payload) => restartIfExpired(props, problems, payload),
  });
  const { form } = entry;

  async function answerWithPasskey(): Promise<void> {
    const passkey = await askForPasskey(passkeyOptions);
    if (!passkey) return;
    form.setFieldValue('passkey', passkey);
    await entry.submit();
  }

  const ask = {
    TOTP: messages.askTotp,
    PASSKEY: messages.askPasskey,
    RECOVERY_CODE: messages.askRecovery,
    SMS: words.codeSentTo,
    EMAIL: words.codeSentTo,
  }[factor];
  return (
    <Form of={entry}>
      {totpSetup ? <TotpKey {...totpSetup} /> : <Text>{t(ask, { destination: sentTo })}</Text>}
      {factor === 'RECOVERY_CODE' && (
        <TextInput
          label={t(factorLabels.RECOVERY_CODE)}
          autoComplete="off"
          autoCapitalize="none"
          autoFocus
          {...form.getInputProps('code')}
        />
      )}
      {factor !== 'RECOVERY_CODE' && factor !== 'PASSKEY' && <CodeInput autoFocus {...form.getInputProps('code')} />}
      {!props.usesPool && (
        <Checkbox
          label={t(messages.remember, { days: REMEMBERED_DEVICE_DAYS })}
          {...form.getInputProps('rememberDevice', { type: 'checkbox' })}
        />
      )}
      {factor === 'PASSKEY' ? (
        <Button fullWidth loading={entry.saving} onClick={() => void answerWithPasskey()}>
          {t(messages.usePasskey)}
        </Button>
      ) : (
        <SubmitButton of={entry}>{t(words.verify)}</SubmitButton>
      )}
    </Form>
  );
}

/** The answer for one factor, with the others always on offer: a code that was sent may never arrive. */
export function SecondFactor(props: SecondFactorProps): ReactNode {
  const t = useText();
  const { ticket, factor, factors = [], sentTo, sentAt = 0 } = props.pending;
  const [send, sending] = useSend<SecondFactorChooseMutation>(chooseMutation);
  const others = factors.filter((other) => other !== factor);

  const lastSent = useRef<Pending | null>(null);
  useEffect(() => {
    if (props.pending.sentTo) lastSent.current = props.pending;
  }, [props.pending]);

  async function choose(chosen: Factor): Promise<void> {
    // Someone who comes back to a code that was already sent can still use it.
    if (chosen !== factor && lastSent.current?.factor === chosen) return props.onProgress(lastSent.current);
    const outcome = await send({ input: { ticket: ticket ?? '', factor: chosen } });
    if (outcome.saved) return props.onProgress(outcome.payload);
    for (const { message } of outcome.problems) notify.error(message);
    restartIfExpired(props, outcome.problems, outcome.payload);
  }

  return (
    <Stack gap="md">
      {factor ? <Answer key={factor} {...props} factor={factor} /> : <Text>{t(messages.chooseFactor)}</Text>}
      {factor && sentTo && !props.usesPool && (
        <ResendButton sentAt={sentAt} loading={sending} onClick={() => void choose(factor)} />
      )}
      {factor && others.length > 0 && <Divider label={t(messages.otherFactor)} />}
      {others.length > 0 && (
        <Stack gap="xs">
          {others.map((other) => {
            const Icon = FACTOR_ICONS[other];
            return (
              <Button
                key={other}
                variant="default"
                justify="flex-start"
                disabled={sending}
                leftSection={<Icon size={18} aria-hidden />}
                onClick={() => void choose(other)}
              >
                {t(factorLabels[other])}
              </Button>
            );
          })}
        </Stack>
      )}
    </Stack>
  );
}
