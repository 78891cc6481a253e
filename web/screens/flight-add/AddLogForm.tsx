import { Alert, Button, Group, Stack, Textarea } from '@mantine/core';
import { IconCloudOff, IconHistory } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { ATTACHMENT_LIMITS } from '../../../server/shared/files';
import { hoursOf } from '../../../server/shared/flights/facts';
import { needsEvidence, shapeOf } from '../../../server/shared/flights/shape';
import { formatHours } from '../../../server/shared/units';
import type { ActivityType } from '../../../server/shared/vocabulary';
import { Form } from '../../app/forms/Form';
import { useViewer } from '../../app/viewer';
import { FilePicker } from '../../features/files/FilePicker';
import { withPreReadings, type LogChoices } from '../../features/flights/choices';
import { DetailsFields } from '../../features/flights/DetailsFields';
import { Disclosure } from '../../features/flights/Disclosure';
import { readDraft, type LogDraft } from '../../features/flights/draft';
import { KindFields } from '../../features/flights/KindFields';
import { LogbookFields } from '../../features/flights/LogbookFields';
import { LogFields } from '../../features/flights/LogFields';
import { LogLayout } from '../../features/flights/LogLayout';
import { messages as logMessages } from '../../features/flights/messages';
import { previewInputOf, usePricePreview } from '../../features/flights/usePricePreview';
import { MoneyInput } from '../../ui/inputs';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import { messages } from './messages';
import { PriceInBrief, PricePreview } from './PricePreview';
import { takesPayment, useAddLog, type AddLogOptions } from './useAddLog';

interface AddLogFormProps extends AddLogOptions {
  choices: LogChoices;
  /** Stands in for the details while they are the booking's. */
  summary: ReactNode;
}

const DETAILS = ['type', 'date', 'time', 'instructorId', 'studentId', 'pilotId', 'guestName', 'aircraftId'] as const;

function lacksDetails(draft: LogDraft): boolean {
  const shape: Record<string, string | undefined> = shapeOf(draft);
  return DETAILS.some((name) => shape[name] === 'required' && !draft[name]);
}

export function AddLogForm({ choices, summary, ...options }: AddLogFormProps): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const log = useAddLog(options);
  const { form, restored, trouble } = log;
  const { values } = form;
  const { facts } = readDraft(values);
  const preview = usePricePreview(previewInputOf(facts));
  const [changing, setChanging] = useState(
    () => !summary || lacksDetails(values) || DETAILS.some((name) => values[name] !== options.fresh[name]),
  );
  if (!changing && DETAILS.some((name) => log.problems.some(({ field }) => field === name))) setChanging(true);

  function setType(type: ActivityType): void {
    const self = viewer.instructs ? viewer.id : null;
    const rentsOwn = type === 'RENTAL' && !viewer.can('flights.addAny');
    form.setValues({
      type,
      attendance: 'ON_TIME',
      standbyHours: 0,
      instructorId: type === 'RENTAL' ? null : (values.instructorId ?? self),
      pilotId: rentsOwn ? self : null,
    });
    form.clearErrors();
  }
  function setAircraft(aircraftId: string | null): void {
    const readings = withPreReadings(
      values.readings,
      choices.fleet.find(({ id }) => id === aircraftId),
    );
    form.setValues({ aircraftId, readings });
    for (const path of ['aircraftId', 'readings.preHobbs', 'readings.preTach']) form.clearFieldError(path);
  }

  const evidence = needsEvidence(facts.attendance);
  const filesAndNotes = (
    <Stack gap="sm">
      <FilePicker
        label={t(evidence ? messages.evidence : messages.files)}
        description={evidence ? t(messages.evidenceHint) : undefined}
        required={evidence}
        data-path="files"
        limits={ATTACHMENT_LIMITS}
        value={log.files}
        progress={log.progress}
        disabled={log.saving}
        error={form.errors.files}
        onChange={(files) => {
          log.setFiles(files);
          form.clearFieldError('files');
        }}
      />
      <Textarea
        label={t(logMessages.description)}
        autosize
        minRows={2}
        maxLength={2000}
        {...form.getInputProps('description')}
      />
    </Stack>
  );
  const notice = (icon: ReactNode, text: string, action?: string): ReactNode => (
    <Alert variant="default" icon={icon} role="status" py="xs" styles={{ icon: { alignSelf: 'center' } }}>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        {text}
        {action && (
          <Button variant="subtle" size="compact-sm" flex="none" onClick={log.discard}>
            {action}
          </Button>
        )}
      </Group>
    </Alert>
  );
  const restoredText = [messages.draftRestored, ...(restored?.hadFiles ? [messages.chooseFilesAgain] : [])];
  const hours = hoursOf(facts);

  return (
    <Form of={trouble === 'savedEarlier' ? { ...log, unplaced: [{ message: t(messages.savedEarlier) }] } : log}>
      <LogLayout
        aside={
          <PricePreview {...preview}>
            {takesPayment(viewer, facts) && (
              <MoneyInput label={t(logMessages.payment)} {...form.getInputProps('payment')} />
            )}
          </PricePreview>
        }
        bar={
          <>
            <PriceInBrief price={preview.price} />
            <Button type="submit" size="md" flex={1} loading={log.saving}>
              {hours > 0 ? t(messages.submitHours, { hours: formatHours(hours) }) : t(messages.submit)}
            </Button>
          </>
        }
      >
        {trouble === 'unsent' && notice(<IconCloudOff size={18} />, t(messages.waitingForSignal))}
        {trouble === 'savedEarlier' && (
          <Button variant="default" onClick={log.discard}>
            {t(messages.startNew)}
          </Button>
        )}
        {restored &&
          !trouble &&
          notice(<IconHistory size={18} />, restoredText.map((text) => t(text)).join(' '), t(messages.discard))}
        <Section>
          <Stack gap="sm">
            {changing ? (
              <DetailsFields form={form} fleet={choices.fleet} onTypeChange={setType} onAircraftChange={setAircraft} />
            ) : (
              <Group justify="space-between" wrap="nowrap" gap="xs">
                {summary}
                <Button variant="default" flex="none" onClick={() => setChanging(true)}>
                  {t(logMessages.change)}
                </Button>
              </Group>
            )}

            <KindFields form={form} />
          </Stack>
        </Section>
        <LogFields
          form={form}
          airports={choices.airports}
          aircraft={choices.fleet.find(({ id }) => id === values.aircraftId)}
        />
        {evidence ? (
          <Section>{filesAndNotes}</Section>
        ) : (
          <Disclosure
            title={t(logMessages.notesAndFiles)}
            hasContent={Boolean(values.description || log.files.length || restored?.hadFiles)}
            hasError={Boolean(form.errors.files || form.errors.description)}
          >
            {filesAndNotes}
          </Disclosure>
        )}
        {shapeOf(facts).logbook && <LogbookFields form={form} />}
      </LogLayout>
    </Form>
  );
}
