import { Button, Modal, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { ENDORSEMENTS } from '../../../server/shared/endorsements';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { useFormat } from '../../ui/format';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import type { EndorsementRow_endorsement$key } from './__generated__/EndorsementRow_endorsement.graphql';
import type { EndorsementRowMutation } from './__generated__/EndorsementRowMutation.graphql';
import classes from './experience.module.css';
import { messages } from './messages';

const fragment = graphql`
  fragment EndorsementRow_endorsement on Endorsement {
    id
    kind
    date
    model
    validUntil
    status
    certificateNumber
    note
    revokeReason
    viewerCanRevoke
    instructor {
      name
    }
  }
`;

const mutation = graphql`
  mutation EndorsementRowMutation($input: EndorsementRevokeInput!) {
    endorsementRevoke(input: $input) {
      endorsement {
        ...EndorsementRow_endorsement
      }
      userErrors {
        code
        field
        message
      }
    }
  }
`;

export function EndorsementRow({ endorsement: key }: { endorsement: EndorsementRow_endorsement$key }): ReactNode {
  const t = useText();
  const format = useFormat();
  const endorsement = useFragment(fragment, key);
  const { id, status, validUntil } = endorsement;
  const [withdrawing, dialog] = useDisclosure();
  const entry = useMutationForm<EndorsementRowMutation, { reason: string }>({
    mutation,
    initialValues: { reason: '' },
    variables: ({ reason }) => ({ input: { id, reason } }),
    onSaved: dialog.close,
  });
  const { title, number, reference } = ENDORSEMENTS[endorsement.kind];
  const heading = [t(title), endorsement.model].filter(Boolean).join(' · ');
  const signature = t(messages.signedBy, { name: endorsement.instructor?.name, date: format.date(endorsement.date) });
  const date = format.date(validUntil);

  return (
    <li data-wraps>
      <div className={classes.words}>
        <Text size="sm" fw={560} td={status === 'REVOKED' ? 'line-through' : undefined}>
          {heading}
        </Text>
        <Text size="xs" c="dimmed">
          {[signature, endorsement.certificateNumber, `${number}, ${reference}`].filter(Boolean).join(' · ')}
        </Text>
        <Text size="xs">{endorsement.revokeReason ?? endorsement.note}</Text>
      </div>
      {status === 'VALID' && (
        <StatusBadge tone="good">{t(validUntil ? messages.currentThrough : messages.valid, { date })}</StatusBadge>
      )}
      {status !== 'VALID' && (
        <StatusBadge>{t(status === 'EXPIRED' ? messages.expired : messages.withdrawn, { date })}</StatusBadge>
      )}
      {endorsement.viewerCanRevoke && (
        <Button size="compact-xs" variant="subtle" color="gray" onClick={dialog.open}>
          {t(messages.withdraw)}
        </Button>
      )}
      <Modal opened={withdrawing} onClose={dialog.close} title={t(messages.withdrawTitle)}>
        <Form of={entry} submitLabel={t(messages.withdraw)} danger onCancel={dialog.close}>
          <Text>{heading}</Text>
          <TextInput required data-autofocus label={t(messages.reason)} {...entry.form.getInputProps('reason')} />
        </Form>
      </Modal>
    </li>
  );
}
