import { Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { GraphQLTaggedNode } from 'relay-runtime';
import { credentialMessages, toSmsNumber } from '../../../server/shared/credentials';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { useText } from '../../ui/text';
import { checkCode } from '../sign-in/checks';
import { retryOnceConfirmed } from '../sign-in/confirmIdentity';
import { CodeInput } from '../sign-in/fields';
import { words } from '../sign-in/messages';
import type { factorMutationsSmsStartMutation } from './__generated__/factorMutationsSmsStartMutation.graphql';
import type { factorMutationsTotpConfirmMutation } from './__generated__/factorMutationsTotpConfirmMutation.graphql';
import { smsConfirmMutation, smsStartMutation } from './factorMutations';
import { messages } from './messages';

interface SetupProps {
  onDone: (recoveryCodes: readonly string[]) => void;
  onCancel: () => void;
}

/** For any mutation that takes a `CodeConfirmInput` and selects `factorMutations_change`. */
export function CodeForm({
  mutation,
  ticket,
  children,
  onDone,
  onCancel,
}: SetupProps & { mutation: GraphQLTaggedNode; ticket: string; children: ReactNode }): ReactNode {
  const t = useText();
  const entry = useMutationForm<factorMutationsTotpConfirmMutation, { code: string }>({
    mutation,
    initialValues: { code: '' },
    validate: ({ code }) => ({ code: checkCode(code) }),
    variables: ({ code }) => ({ input: { ticket, code } }),
    onSaved: ({ recoveryCodes }) => onDone(recoveryCodes),
  });
  return (
    <Form of={entry} submitLabel={t(words.verify)} onCancel={onCancel}>
      {children}
      <CodeInput autoFocus data-autofocus {...entry.form.getInputProps('code')} />
    </Form>
  );
}

export function SmsSetup({ onDone, onCancel }: SetupProps): ReactNode {
  const t = useText();
  const [sent, setSent] = useState<{ ticket?: string | null; sentTo?: string | null }>({});
  const entry = useMutationForm<factorMutationsSmsStartMutation, { phone: string }>({
    mutation: smsStartMutation,
    initialValues: { phone: '' },
    validate: ({ phone }) => ({ phone: toSmsNumber(phone) ? null : t(credentialMessages.phone) }),
    variables: (input) => ({ input }),
    onSaved: (payload) => setSent(payload),
    onRefused: (_, payload): void => void retryOnceConfirmed(payload, entry.submit),
  });
  if (sent.ticket) {
    return (
      <CodeForm mutation={smsConfirmMutation} ticket={sent.ticket} onDone={onDone} onCancel={() => setSent({})}>
        <Text>{t(words.codeSentTo, { destination: sent.sentTo })}</Text>
      </CodeForm>
    );
  }
  return (
    <Form of={entry} submitLabel={t(messages.sendCode)} onCancel={onCancel}>
      <TextInput
        label={t(messages.phone)}
        type="tel"
        autoComplete="tel-national"
        leftSection="+1"
        autoFocus
        data-autofocus
        {...entry.form.getInputProps('phone')}
      />
    </Form>
  );
}
