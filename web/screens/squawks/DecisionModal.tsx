import { Modal, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from 'react-relay';
import { MAX_SQUAWK_LENGTH, type SquawkDecision } from '../../../server/shared/squawks';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { common } from '../../ui/messages';
import { useText } from '../../ui/text';
import type { DecisionModalDeferMutation } from './__generated__/DecisionModalDeferMutation.graphql';
import type { DecisionModalGroundMutation } from './__generated__/DecisionModalGroundMutation.graphql';
import type { DecisionModalResolveMutation } from './__generated__/DecisionModalResolveMutation.graphql';
import { decisionHints, decisionLabels, decisionTitles, noteLabels } from './messages';

type Mutation = DecisionModalGroundMutation | DecisionModalDeferMutation | DecisionModalResolveMutation;

const MUTATIONS = {
  GROUNDED: graphql`
    mutation DecisionModalGroundMutation($input: SquawkDecisionInput!) {
      squawkGround(input: $input) {
        userErrors {
          code
          field
          message
        }
      }
    }
  `,
  DEFERRED: graphql`
    mutation DecisionModalDeferMutation($input: SquawkDecisionInput!) {
      squawkDefer(input: $input) {
        userErrors {
          code
          field
          message
        }
      }
    }
  `,
  RESOLVED: graphql`
    mutation DecisionModalResolveMutation($input: SquawkDecisionInput!) {
      squawkResolve(input: $input) {
        userErrors {
          code
          field
          message
        }
      }
    }
  `,
};

interface DecisionModalProps {
  id: string;
  tailNumber: string | undefined;
  decision: SquawkDecision;
  needsNote: boolean;
  onClose: () => void;
}

export function DecisionModal({ id, tailNumber, decision, needsNote, onClose }: DecisionModalProps): ReactNode {
  const t = useText();
  const entry = useMutationForm<Mutation, { note: string }>({
    mutation: MUTATIONS[decision],
    initialValues: { note: '' },
    variables: ({ note }) => ({ input: { id, note } }),
    success: common.saved,
    refresh: true,
    onSaved: onClose,
  });
  return (
    <Modal opened onClose={onClose} title={t(decisionTitles[decision], { tailNumber })}>
      <Form of={entry} submitLabel={t(decisionLabels[decision])} danger={decision === 'GROUNDED'} onCancel={onClose}>
        <Text size="sm">{t(decisionHints[decision])}</Text>
        <Textarea
          data-autofocus
          rows={3}
          required={needsNote}
          maxLength={MAX_SQUAWK_LENGTH}
          label={t(noteLabels[decision])}
          {...entry.form.getInputProps('note')}
        />
      </Form>
    </Modal>
  );
}
