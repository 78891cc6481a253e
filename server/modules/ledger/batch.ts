// Transactions from a file: checked by the form's rules, and inserted many at a time.
import { authorize } from '../../platform/actor';
import type { Person, Transaction } from '../../platform/database/client';
import { insertRows } from '../../platform/database/insert';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { monthOf, type LocalDate } from '../../shared/calendar';
import { postEntries } from './entries';
import { messages } from './messages';
import { movementsOf } from './rules';
import { checkTransaction, newTransaction } from './transactions';

const draftInput = newTransaction.omit({ idempotencyKey: true }).extend({ voidReason: field.text(500).optional() });

/** `assertMonthOpen` for many dates, in one statement. */
export async function openMonthsCheck(w: Write): Promise<(date: LocalDate) => void> {
  const closings = await w.tx.closedMonth.findMany({ where: { schoolId: w.actor.schoolId } });
  const closed = new Set(closings.map(({ month }) => month));
  return (date) => {
    if (closed.has(monthOf(date))) refuse('INVALID', 'date', messages.monthClosed, { month: monthOf(date) });
  };
}

export function draftTransaction(w: Write, person: Person, input: object): Transaction {
  const { method = null, voidReason = null, ...content } = parse(draftInput, { ...input, personId: person.id });
  checkTransaction(w, person, { ...content, method });
  return {
    ...content,
    id: newId('Transaction'),
    schoolId: person.schoolId,
    method,
    voidReason,
    voidedAt: voidReason ? w.now : null,
    createdAt: w.now,
  };
}

export async function saveTransactions(w: Write, transactions: Transaction[]): Promise<void> {
  authorize(w.actor, 'data.import');
  await insertRows(w, 'Transaction', transactions);
  const postings = transactions
    .filter(({ voidedAt }) => !voidedAt)
    .flatMap((each) =>
      movementsOf(each).map((movement) => ({
        ...movement,
        personId: each.personId,
        date: each.date,
        sourceId: each.id,
      })),
    );
  await postEntries(w, postings);
  w.changed(...transactions.map(({ id }) => id));
}
