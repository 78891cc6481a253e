import { Button, Modal, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBan, IconPaperclip, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useNavigate } from 'react-router-dom';
import { Form } from '../../app/forms/Form';
import { useAction } from '../../app/forms/useAction';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { confirm } from '../../ui/confirm';
import { common } from '../../ui/messages';
import { useText } from '../../ui/text';
import type { LogActions_flight$key } from './__generated__/LogActions_flight.graphql';
import type { LogActionsDeleteMutation } from './__generated__/LogActionsDeleteMutation.graphql';
import type { LogActionsVoidMutation } from './__generated__/LogActionsVoidMutation.graphql';
import { FILES_ID } from './LogFiles';
import { messages } from './messages';

function VoidForm({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const t = useText();
  const entry = useMutationForm<LogActionsVoidMutation, { reason: string }>({
    mutation: graphql`
      mutation LogActionsVoidMutation($input: FlightVoidInput!) {
        flightVoid(input: $input) {
          userErrors {
            code
            field
            message
          }
        }
      }
    `,
    initialValues: { reason: '' },
    variables: ({ reason }) => ({ input: { id, reason } }),
    success: messages.voidDone,
    refresh: true,
    onSaved: onClose,
  });
  return (
    <Form of={entry} submitLabel={t(messages.voidAction)} onCancel={onClose} danger>
      <Text>
        {t(messages.undoBody)} {t(messages.voidKeeps)}
      </Text>
      <Textarea
        label={t(messages.reason)}
        withAsterisk
        data-autofocus
        maxLength={500}
        {...entry.form.getInputProps('reason')}
      />
    </Form>
  );
}

export function LogActions({ flight }: { flight: LogActions_flight$key }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const [voiding, { open, close }] = useDisclosure();
  const { id, hasFiles } = useFragment(
    graphql`
      fragment LogActions_flight on Flight {
        id
        hasFiles
      }
    `,
    flight,
  );
  const [deleteLog, deleting] = useAction<LogActionsDeleteMutation>(
    graphql`
      mutation LogActionsDeleteMutation($input: IdInput!) {
        flightDelete(input: $input) {
          userErrors {
            code
            field
            message
          }
        }
      }
    `,
    { success: messages.deleted },
  );

  async function remove(): Promise<void> {
    const question = { title: t(messages.deleteTitle), body: t(messages.undoBody), action: t(messages.deleteAction) };
    if ((await confirm({ ...question, danger: true })) && (await deleteLog({ input: { id } }))) {
      await navigate('/flight', { replace: true });
    }
  }

  return (
    <>
      {hasFiles ? (
        <Button
          variant="default"
          leftSection={<IconPaperclip size={16} />}
          onClick={() => document.getElementById(FILES_ID)?.focus()}
        >
          {t(messages.viewFiles)}
        </Button>
      ) : (
        <Button
          variant="default"
          leftSection={<IconTrash size={16} />}
          loading={deleting}
          onClick={() => void remove()}
        >
          {t(common.delete)}
        </Button>
      )}
      <Button variant="default" leftSection={<IconBan size={16} />} onClick={open}>
        {t(messages.void)}
      </Button>
      <Modal opened={voiding} onClose={close} title={t(messages.voidTitle)} centered>
        <VoidForm id={id} onClose={close} />
      </Modal>
    </>
  );
}
