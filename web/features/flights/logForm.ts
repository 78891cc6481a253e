import type { FormErrors, UseFormReturnType } from '@mantine/form';
import type { LogProblem } from '../../../server/shared/flights/checks';
import { LONG_FLIGHT, meteredHours } from '../../../server/shared/flights/facts';
import { formatHours } from '../../../server/shared/units';
import { confirm } from '../../ui/confirm';
import type { Translate } from '../../ui/text';
import { readDraft, type LogDraft } from './draft';
import { messages } from './messages';

/** The part of a form that the shared fields need, so that a screen's form may hold more than the draft. */
export interface LogForm {
  values: LogDraft;
  errors: FormErrors;
  getInputProps: (
    path: string,
    options?: { type: 'checkbox' },
  ) => ReturnType<UseFormReturnType<LogDraft>['getInputProps']>;
  setValues: (values: Partial<LogDraft>) => void;
}

export const errorsOf = (problems: readonly LogProblem[], t: Translate): FormErrors =>
  Object.fromEntries(problems.map(({ field, message, values }) => [formFieldFor(field), t(message, values)]));

/** The first row's count stands for the landings as a whole. */
export const formFieldFor = (path: string): string => (path === 'landings' ? 'landings.0.count' : path);

/** Asks before a flight so long that a digit has probably slipped. */
export async function isLengthConfirmed(draft: LogDraft, t: Translate): Promise<boolean> {
  const hours = meteredHours(readDraft(draft).facts) ?? 0;
  if (hours <= LONG_FLIGHT) return true;
  return confirm({
    title: t(messages.longFlightTitle, { hours: formatHours(hours) }),
    body: t(messages.longFlightBody),
    action: t(messages.longFlightConfirm),
  });
}
