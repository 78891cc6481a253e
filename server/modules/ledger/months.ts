import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { ClosedMonth, Db, Tx } from '../../platform/database/client';
import { refuse } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { monthOf, type LocalDate, type YearMonth } from '../../shared/calendar';
import { messages } from './messages';

export const closingOf = (db: Db | Tx, schoolId: string, month: YearMonth): Promise<ClosedMonth | null> =>
  db.closedMonth.findUnique({ where: { schoolId_month: { schoolId, month } } });

export async function assertMonthOpen(w: Write, date: LocalDate, fieldName = 'date'): Promise<void> {
  const month = monthOf(date);
  if (await closingOf(w.tx, w.actor.schoolId, month)) refuse('INVALID', fieldName, messages.monthClosed, { month });
}

const closeInput = z.object({ month: field.month });
const reopenInput = closeInput.extend({ reason: field.text(500) });

export async function closeMonth(w: Write, input: unknown): Promise<YearMonth> {
  authorize(w.actor, 'money.correct');
  const { month } = parse(closeInput, input);
  const { schoolId, name } = w.actor;
  if (month >= monthOf(w.today)) refuse('INVALID', 'month', messages.monthNotOver);
  if (await closingOf(w.tx, schoolId, month)) refuse('DUPLICATE', 'month', messages.monthAlreadyClosed, { month });
  await w.tx.closedMonth.create({ data: { schoolId, month, closedAt: w.now, closedBy: name } });
  w.changed(`School:${w.actor.schoolId}`);
  w.audit({ operation: 'CLOSE', recordType: 'MONTH', recordId: month, after: { month } });
  return month;
}

export async function reopenMonth(w: Write, input: unknown): Promise<YearMonth> {
  authorize(w.actor, 'money.correct');
  const { month, reason } = parse(reopenInput, input);
  if (!reason) refuse('REQUIRED', 'reason', messages.reasonRequired);
  const { count } = await w.tx.closedMonth.deleteMany({ where: { schoolId: w.actor.schoolId, month } });
  if (count === 0) refuse('INVALID', 'month', messages.monthNotClosed, { month });
  w.changed(`School:${w.actor.schoolId}`);
  w.audit({ operation: 'REOPEN', recordType: 'MONTH', recordId: month, after: { month }, reason });
  return month;
}
