import { Button, Stack, Textarea, TextInput } from '@mantine/core';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { graphql } from 'react-relay';
import { AMOUNT_NAMES } from '../../../server/shared/flights/lines';
import { shapeOf } from '../../../server/shared/flights/shape';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { useRefreshScreen } from '../../app/routing/useRefreshScreen';
import { useViewer } from '../../app/viewer';
import type { choicesFragment$key } from '../../features/flights/__generated__/choicesFragment.graphql';
import { useLogChoices, type LogChoices } from '../../features/flights/choices';
import { DetailsFields } from '../../features/flights/DetailsFields';
import { inputOf, kindOf, moneyTypos, problemsOfDraft, readDraft, recordOf } from '../../features/flights/draft';
import { KindFields } from '../../features/flights/KindFields';
import { LogbookFields } from '../../features/flights/LogbookFields';
import { LogFields } from '../../features/flights/LogFields';
import { errorsOf, formFieldFor, isLengthConfirmed } from '../../features/flights/logForm';
import { LogLayout } from '../../features/flights/LogLayout';
import { messages as labels } from '../../features/flights/messages';
import { common } from '../../ui/messages';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { editDraft_flight$key } from './__generated__/editDraft_flight.graphql';
import type { EditLogMutation } from './__generated__/EditLogMutation.graphql';
import { AmountFields } from './AmountFields';
import { draftOf, useEditedFlight, type EditDraft, type EditedFlight } from './editDraft';
import { messages } from './messages';

const mutation = graphql`
  mutation EditLogMutation($input: FlightUpdateInput!) {
    flightUpdate(input: $input) {
      userErrors {
        code
        field
        message
      }
    }
  }
`;

interface EditFormProps {
  flight: EditedFlight;
  choices: LogChoices;
  files: ReactNode;
  /** Reads the log again and starts the form over from it. */
  onRestart: () => Promise<void>;
}

function EditForm({ flight, choices, files, onRestart }: EditFormProps): ReactNode {
  const t = useText();
  const { today } = useViewer();
  // What the edit is based on. Someone else's change updates `flight`, and must make this edit stale.
  const [base] = useState(() => ({ version: flight.version, draft: draftOf(flight) }));
  const changed = (typed: string, before: string): string | null => (typed === before ? null : typed.trim() || '0');

  const entry = useMutationForm<EditLogMutation, EditDraft>({
    mutation,
    initialValues: base.draft,
    fieldFor: formFieldFor,
    validate: (draft) =>
      errorsOf(
        [
          ...problemsOfDraft(readDraft(draft), { today, imported: draft.imported, billed: flight.isBilled }),
          ...(draft.recalculate
            ? []
            : AMOUNT_NAMES.flatMap((name) => moneyTypos(`amounts.${name}`, draft.amounts[name]))),
          ...moneyTypos('payment', draft.payment),
        ],
        t,
      ),
    variables: (draft) => ({
      input: {
        ...inputOf(readDraft(draft).facts),
        id: flight.id,
        expectedVersion: base.version,
        recalculate: draft.recalculate,
        amounts: draft.recalculate
          ? null
          : recordOf(AMOUNT_NAMES, (name) => changed(draft.amounts[name], base.draft.amounts[name])),
        payment: changed(draft.payment, base.draft.payment),
        reason: draft.reason,
      },
    }),
    success: messages.updated,
    onSaved: onRestart,
  });
  const { form } = entry;
  const isOutdated = flight.version !== base.version && !form.isDirty();
  const restart = useEffectEvent(onRestart);
  useEffect(() => {
    if (isOutdated) void restart();
  }, [isOutdated]);

  const { aircraft } = flight;
  const fleet =
    aircraft && !choices.fleet.some(({ id }) => id === aircraft.id) ? [...choices.fleet, aircraft] : choices.fleet;
  const submit = async (): Promise<void> => ((await isLengthConfirmed(form.values, t)) ? entry.submit() : undefined);

  return (
    <Form of={{ ...entry, submit }}>
      {entry.problems.some(({ code }) => code === 'STALE') && (
        <Button variant="default" w="fit-content" onClick={() => void onRestart()}>
          {t(messages.reload)}
        </Button>
      )}
      <LogLayout
        aside={
          <>
            {flight.isBilled && <AmountFields form={form} flight={flight} base={base.draft} />}
            {form.isDirty() && (
              <Section>
                <TextInput label={t(messages.editReason)} maxLength={500} {...form.getInputProps('reason')} />
              </Section>
            )}
          </>
        }
        bar={
          <Button type="submit" size="md" fullWidth loading={entry.saving} disabled={!form.isDirty()}>
            {t(common.save)}
          </Button>
        }
      >
        <Section>
          <Stack gap="sm">
            <DetailsFields
              form={form}
              fleet={fleet}
              onTypeChange={(type) => form.setFieldValue('type', type)}
              onAircraftChange={(id) => form.setFieldValue('aircraftId', id)}
            />
            <KindFields form={form} />
            <Textarea label={t(labels.description)} autosize maxLength={2000} {...form.getInputProps('description')} />
          </Stack>
        </Section>
        <LogFields form={form} airports={choices.airports} />
        {shapeOf(kindOf(form.values)).logbook && <LogbookFields form={form} />}
        {files}
      </LogLayout>
    </Form>
  );
}

interface EditLogProps {
  flight: editDraft_flight$key;
  query: choicesFragment$key;
  files: ReactNode;
}

export function EditLog({ flight: flightRef, query, files }: EditLogProps): ReactNode {
  const flight = useEditedFlight(flightRef);
  const choices = useLogChoices(query);
  const refresh = useRefreshScreen();
  const [round, setRound] = useState(0);
  async function restart(): Promise<void> {
    await refresh();
    setRound((count) => count + 1);
  }
  return <EditForm key={round} {...{ flight, choices, files }} onRestart={restart} />;
}
