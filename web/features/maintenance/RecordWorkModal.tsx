import { Alert, Modal, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { isLocalDate, type LocalDate } from '../../../server/shared/calendar';
import { nextDueAfter, overflownBy, OVERFLY_ALLOWANCE } from '../../../server/shared/maintenance';
import { formatMeter, parseMeter } from '../../../server/shared/units';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { useViewer } from '../../app/viewer';
import { decimalErrors } from '../../ui/decimalErrors';
import { DateField, HoursInput } from '../../ui/inputs';
import { common } from '../../ui/messages';
import { useText, type Translate } from '../../ui/text';
import type { RecordWorkModal_item$data, RecordWorkModal_item$key } from './__generated__/RecordWorkModal_item.graphql';
import type { RecordWorkModalMutation } from './__generated__/RecordWorkModalMutation.graphql';
import { messages } from './messages';
import { intervalText, itemLabel } from './wording';

type Item = RecordWorkModal_item$data;
type Done = Record<'doneOn' | 'doneAtTach', string>;
type Due = Record<'nextDueDate' | 'nextDueTach', string>;
type Values = Done & Due & { note: string };

const meter = (text: string | null | undefined): number | null => parseMeter(text ?? '');

function suggestion(
  { kind, intervalHours, intervalMonths, lastDoneTach, nextDueTach }: Item,
  { doneOn, doneAtTach }: Done,
): Due {
  const due = nextDueAfter(
    {
      kind,
      intervalTach: meter(intervalHours),
      intervalMonths: intervalMonths ?? null,
      lastDoneTach: meter(lastDoneTach),
      nextDueTach: meter(nextDueTach),
    },
    { doneOn: isLocalDate(doneOn) ? doneOn : null, doneAtTach: meter(doneAtTach) },
  );
  return {
    nextDueDate: due.nextDueDate ?? '',
    nextDueTach: due.nextDueTach === null ? '' : formatMeter(due.nextDueTach),
  };
}

/** What is worth a second look but may be right, so it never blocks. */
function cautions(t: Translate, item: Item, { doneOn, doneAtTach }: Done, tach: string, today: LocalDate): string[] {
  const doneAt = meter(doneAtTach);
  const overflown = overflownBy({ kind: item.kind, nextDueTach: meter(item.nextDueTach) }, doneAt);
  const earlier =
    (doneOn && doneOn < (item.lastDoneDate ?? '')) || (doneAt !== null && doneAt < (meter(item.lastDoneTach) ?? 0));
  return [
    overflown > 0 &&
      t(overflown > OVERFLY_ALLOWANCE ? messages.overflownTooFar : messages.overflown, { hours: overflown / 100 }),
    doneOn > today && t(messages.inFuture),
    doneAt !== null && doneAt > (meter(tach) ?? 0) && t(messages.aboveTach, { tach }),
    earlier && t(messages.windsBack),
  ].filter((text) => typeof text === 'string');
}

interface RecordWorkModalProps {
  aircraft: { id: string; tailNumber: string; tachTime: string };
  item: RecordWorkModal_item$key;
  onClose: () => void;
}

export function RecordWorkModal({ aircraft, item: key, onClose }: RecordWorkModalProps): ReactNode {
  const t = useText();
  const { today } = useViewer();
  const item = useFragment(
    graphql`
      fragment RecordWorkModal_item on MaintenanceItem {
        id
        kind
        name
        intervalHours
        intervalMonths
        lastDoneDate
        lastDoneTach
        nextDueTach
      }
    `,
    key,
  );
  const [byHours, byDate] = [item.intervalHours != null, item.intervalMonths != null];
  // An annual's tach is left empty: a prefilled one would reset the 100-hour for an annual done months ago.
  const done: Done = { doneOn: today, doneAtTach: byHours ? aircraft.tachTime : '' };
  const entry = useMutationForm<RecordWorkModalMutation, Values>({
    mutation: graphql`
      mutation RecordWorkModalMutation($input: MaintenanceRecordInput!) {
        maintenanceRecord(input: $input) {
          aircraft {
            ...MaintenanceItems_aircraft
          }
          userErrors {
            code
            field
            message
          }
        }
      }
    `,
    initialValues: { ...done, ...suggestion(item, done), note: '' },
    validate: ({ doneAtTach, nextDueTach }) => decimalErrors(t, { doneAtTach, nextDueTach }),
    variables: ({ doneOn, doneAtTach, nextDueDate, nextDueTach, note }) => ({
      input: {
        aircraftId: aircraft.id,
        itemId: item.id,
        kind: item.kind,
        doneOn: doneOn || null,
        doneAtTach: doneAtTach.trim() || null,
        nextDueDate: nextDueDate || null,
        nextDueTach: nextDueTach.trim() || null,
        note,
      },
    }),
    success: messages.recorded,
    onSaved: onClose,
  });
  const { form } = entry;
  const setDone = (field: keyof Done, dueField: keyof Due) => (text: string) => {
    form.setFieldValue(field, text);
    form.setFieldValue(dueField, suggestion(item, form.getValues())[dueField]);
  };
  const warnings = cautions(t, item, form.values, aircraft.tachTime, today);

  return (
    <Modal opened onClose={onClose} title={`${aircraft.tailNumber} · ${itemLabel(t, item)}`}>
      <Form of={entry} submitLabel={t(common.save)} onCancel={onClose}>
        <TextInput label={t(messages.interval)} value={intervalText(t, item)} readOnly variant="filled" />
        <SimpleGrid cols={2}>
          <DateField
            label={t(messages.lastDoneDate)}
            required={byDate}
            data-autofocus
            {...form.getInputProps('doneOn')}
            onChange={setDone('doneOn', 'nextDueDate')}
          />
          {byDate ? (
            <DateField
              label={t(messages.nextDueDate)}
              description={t(messages.suggested)}
              required
              {...form.getInputProps('nextDueDate')}
            />
          ) : (
            <div />
          )}
          {(byHours || item.kind === 'ANNUAL') && (
            <HoursInput
              label={t(messages.lastDoneTach)}
              description={item.kind === 'ANNUAL' && t(messages.resetsHundredHour)}
              required={byHours}
              {...form.getInputProps('doneAtTach')}
              onChange={setDone('doneAtTach', 'nextDueTach')}
            />
          )}
          {byHours && (
            <HoursInput
              label={t(messages.nextDueTach)}
              description={t(messages.suggested)}
              required
              {...form.getInputProps('nextDueTach')}
            />
          )}
        </SimpleGrid>
        {warnings.length > 0 && (
          <Alert color="yellow" role="status" icon={<IconAlertTriangle size={18} />}>
            {warnings.map((text) => (
              <div key={text}>{text}</div>
            ))}
          </Alert>
        )}
        <Textarea label={t(messages.note)} rows={2} {...form.getInputProps('note')} />
      </Form>
    </Modal>
  );
}
