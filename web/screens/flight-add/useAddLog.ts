import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { graphql } from 'react-relay';
import { useNavigate } from 'react-router-dom';
import { checkMessages, type LogProblem } from '../../../server/shared/flights/checks';
import type { FlightFacts } from '../../../server/shared/flights/facts';
import { needsEvidence, payerFieldOf } from '../../../server/shared/flights/shape';
import { newRetryKey } from '../../app/forms/retryKey';
import { useMutationForm, type MutationForm } from '../../app/forms/useMutationForm';
import { messages as appMessages } from '../../app/messages';
import { useOnReconnect } from '../../app/relay/live';
import { useViewer, type Viewer } from '../../app/viewer';
import { declarationsOf } from '../../features/files/transfer';
import { useUploader, type UploadProgress } from '../../features/files/useUploader';
import { inputOf, moneyTypos, problemsOfDraft, readDraft, type LogDraft } from '../../features/flights/draft';
import { errorsOf, formFieldFor, isLengthConfirmed } from '../../features/flights/logForm';
import { logPath } from '../../features/flights/paths';
import { notify } from '../../ui/notify';
import { useText } from '../../ui/text';
import type { useAddLogMutation } from './__generated__/useAddLogMutation.graphql';
import { messages } from './messages';
import { draftKeyOf, forgetDraft, loadDraft, saveDraft, type StoredDraft } from './storedDraft';

const RESET_AFTER_MS = 1000;

const mutation = graphql`
  mutation useAddLogMutation($input: FlightCreateInput!) {
    flightCreate(input: $input) {
      flight {
        id
        aircraft {
          tachTime
          hobbsTime
        }
        booking {
          status
          version
          viewerCanLog
        }
      }
      uploads {
        id
        name
        url
      }
      userErrors {
        code
        field
        message
      }
    }
  }
`;

export interface AddLogOptions {
  /** The form as it opens when there is no draft. */
  fresh: LogDraft;
  bookingId: string | undefined;
  onSubmit: () => void;
  /** Asks for an empty form: after a save, or when the draft is thrown away. */
  onDone: (savedId?: string) => void;
}

interface AddLog extends MutationForm<LogDraft> {
  files: File[];
  setFiles: (files: File[]) => void;
  progress: UploadProgress;
  restored: StoredDraft | null;
  /** How the last attempt ended, when it needs a word of its own. */
  trouble: 'unsent' | 'savedEarlier' | null;
  discard: () => void;
}

export function takesPayment(viewer: Viewer, facts: FlightFacts): boolean {
  const field = payerFieldOf(facts);
  if (field === 'guestName') return viewer.can('money.record') || facts.instructorId === viewer.id;
  return field !== null && facts[field] !== null && viewer.can('money.record');
}

function ownershipProblems(viewer: Viewer, facts: FlightFacts): LogProblem[] {
  const rents = facts.type === 'RENTAL';
  if (viewer.can('flights.addAny') || facts.instructorId === viewer.id || (rents && facts.pilotId === viewer.id))
    return [];
  return [{ code: 'INVALID', field: rents ? 'pilotId' : 'instructorId', message: messages.notYours }];
}

export function useAddLog({ fresh, bookingId, onSubmit, onDone }: AddLogOptions): AddLog {
  const t = useText();
  const viewer = useViewer();
  const navigate = useNavigate();
  const uploader = useUploader();
  const draftKey = draftKeyOf(viewer.id, bookingId);
  const [restored] = useState(() => loadDraft(draftKey));
  const [retryKey] = useState(() => restored?.retryKey ?? newRetryKey());
  const [files, setFiles] = useState<File[]>([]);
  const [saved, setSaved] = useState(false);
  const [failure, setFailure] = useState<{ kind: AddLog['trouble']; of: string } | null>(null);

  const entry = useMutationForm<useAddLogMutation, LogDraft>({
    mutation,
    initialValues: restored?.draft ?? fresh,
    fieldFor: (path) => (path.startsWith('files') ? 'files' : formFieldFor(path)),
    validate(draft) {
      const read = readDraft(draft);
      const lacksEvidence = needsEvidence(read.facts.attendance) && files.length === 0;
      return errorsOf(
        [
          ...ownershipProblems(viewer, read.facts),
          ...problemsOfDraft(read, { today: viewer.today }),
          ...(takesPayment(viewer, read.facts) ? moneyTypos('payment', draft.payment) : []),
          ...(lacksEvidence ? [{ code: 'REQUIRED', field: 'files', message: checkMessages.evidence } as const] : []),
        ],
        t,
      );
    },
    variables(draft) {
      const { facts } = readDraft(draft);
      const payment = (takesPayment(viewer, facts) && draft.payment.trim()) || null;
      const input = { ...inputOf(facts), time: draft.time, idempotencyKey: retryKey, bookingId, payment };
      return { input: { ...input, files: declarationsOf(files) } };
    },
    async onSaved({ flight, uploads }) {
      setSaved(true);
      forgetDraft(draftKey);
      const allArrived = await uploader.send(files, uploads);
      if (allArrived) notify.success(messages.submitted);
      else notify.error(messages.uploadFailed);
      if (flight && (bookingId || !allArrived)) return navigate(logPath(flight.id), { replace: true });
      await new Promise((resolve) => setTimeout(resolve, RESET_AFTER_MS));
      onDone(flight?.id);
    },
    onRefused(problems) {
      const of = JSON.stringify(entry.form.getValues());
      if (problems.some(({ field }) => field === 'idempotencyKey')) setFailure({ kind: 'savedEarlier', of });
      else if (problems.some(({ message }) => message === t(appMessages.unreachable)))
        setFailure({ kind: 'unsent', of });
    },
  });

  const draft = entry.form.values;
  const isTouched = entry.form.isDirty() || files.length > 0;
  useEffect(() => {
    if (isTouched && !saved) saveDraft(draftKey, { retryKey, draft, hadFiles: files.length > 0 });
  }, [draftKey, retryKey, draft, files, isTouched, saved]);

  function send(): Promise<void> {
    setFailure(null);
    onSubmit();
    return entry.submit();
  }
  // Only what was submitted goes out by itself: a later change is for its author to submit.
  const trouble = failure?.kind === 'unsent' && failure.of !== JSON.stringify(draft) ? null : (failure?.kind ?? null);
  const resend = (): void => void (trouble === 'unsent' && send());
  useWindowEvent('online', resend);
  useOnReconnect(resend);

  return {
    ...entry,
    ...{ files, setFiles, restored, trouble },
    progress: uploader.progress,
    submit: async () => ((await isLengthConfirmed(draft, t)) ? send() : undefined),
    discard() {
      forgetDraft(draftKey);
      onDone();
    },
  };
}
