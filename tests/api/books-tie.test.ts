// Whatever happens to logs, payments and rates, in whatever order, the books tie and statements follow on.
import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { verifyBooks } from '../../server/modules/reports/verify';
import { addDays, firstDayOf, lastDayOf } from '../../server/shared/calendar';
import { formatMeter, formatMoney, parseMoney, sum } from '../../server/shared/units';
import { between, newCrew, read } from '../support/logs';
import { startSchool } from '../support/school';

const MONTHS = ['2026-09', '2026-10', '2026-11', '2026-12'];

let school;
beforeAll(async () => {
  school = await startSchool();
  await school.admin.mutate('airportsSave', { airports: [{ code: 'KFRG', fee: '2.55', perLanding: true }] });
});
afterAll(() => school.stop());

const steps = fc.array(
  fc.record({
    action: fc.constantFrom(
      'log',
      'log',
      'log',
      'edit',
      'edit',
      'move',
      'void',
      'delete',
      'transact',
      'voidTransaction',
      'setBalance',
      'changeRates',
    ),
    date: fc.nat(91).map((days) => addDays('2026-09-01', days)),
    amount: fc.integer({ min: 1, max: 300_00 }).map(formatMoney),
    flown: fc.integer({ min: 10, max: 499 }).map((hundredths) => between('100', formatMeter(100_00 + hundredths))),
    choice: fc.nat(1000),
  }),
  { minLength: 25, maxLength: 25 },
);

const pick = (items, choice) => items[choice % items.length];
const take = (items, choice) => items.splice(choice % items.length, 1)[0];

function actionsOn(crew, students) {
  const { mutate } = school.admin;
  const [logs, transactions] = [[], []];
  const edit = async (log, changes) =>
    log && (await mutate('flightUpdate', { id: log.id, expectedVersion: log.version++, ...changes }));
  const lessons = () => logs.filter(({ type }) => type === 'TRAINING');

  return {
    async log({ date, flown: readings, amount, choice }) {
      const studentId = pick(students, choice).id;
      const kinds = [
        { studentId, readings, groundHours: '0.7' },
        { studentId, readings, payment: amount },
        { studentId, readings, type: 'SOLO', soloRoute: 'LOCAL' },
        { studentId, type: 'GROUND', hours: '1.3', aircraftId: null, readings: null, landings: null },
        { studentId: null, readings, type: 'RENTAL', instructorId: null, pilotId: crew.instructor.id },
        { studentId: null, readings, type: 'DISCOVERY', guestName: 'A guest', payment: amount },
        crew.missed({ studentId, date }),
      ];
      logs.push(await crew.log({ date, ...pick(kinds, choice) }, 'id version type evidencePending'));
    },
    edit: ({ flown: readings, amount, choice }) =>
      edit(
        pick(
          lessons().filter(({ evidencePending }) => !evidencePending),
          choice,
        ),
        pick(
          [{ readings, recalculate: true }, { readings }, { amounts: { fee: amount } }, { payment: amount }],
          choice,
        ),
      ),
    move: ({ date, choice }) =>
      choice % 2
        ? edit(pick(logs, choice), { date })
        : edit(pick(lessons(), choice), { studentId: pick(students, choice / 2).id }),
    void: ({ choice }) => logs.length && mutate('flightVoid', { id: take(logs, choice).id, reason: 'In error' }),
    delete: ({ choice }) =>
      logs.length && !pick(logs, choice).evidencePending && mutate('flightDelete', { id: take(logs, choice).id }),
    async transact({ date, amount, choice }) {
      const amounts = [
        { payment: amount },
        { payment: amount, fee: '4.99' },
        { credit: amount },
        { refund: amount },
        { adjustment: `-${amount}` },
      ];
      const personId = pick([...students, crew.instructor], choice).id;
      const input = { idempotencyKey: randomUUID(), personId, date, description: 'Why', ...pick(amounts, choice) };
      transactions.push((await mutate('transactionCreate', input, 'transaction { id }')).transaction);
    },
    voidTransaction: ({ choice }) =>
      transactions.length && mutate('transactionVoid', { ...take(transactions, choice), reason: 'In error' }),
    setBalance: ({ amount, choice }) =>
      mutate('balanceSet', { personId: pick(students, choice).id, balance: amount, reason: 'Agreed' }),
    changeRates: ({ amount, choice }) =>
      mutate('personRatesUpdate', {
        id: pick(students, choice).id,
        rates: { [pick(['tuition', 'rental'], choice >> 1)]: amount },
      }),
  };
}

const SUMMARY = 'openingBalance billed payments refunds credits adjustments closingBalance';

function expectTied(summary) {
  const [opening, billed, payments, refunds, credits, adjustments, closing] = SUMMARY.split(' ').map((name) =>
    parseMoney(summary[name]),
  );
  expect(closing - opening).toBe(billed - payments + refunds - credits + adjustments);
}

async function expectStatementsFollowOn(person, openingBalance) {
  let carried = openingBalance;
  for (const month of MONTHS) {
    const { statement } = await person.query(
      `query($id: ID!, $from: Date!, $to: Date!) {
        statement(personId: $id, from: $from, to: $to) { summary { ${SUMMARY} } entries { billed balance } }
      }`,
      { id: person.id, from: firstDayOf(month), to: lastDayOf(month) },
    );
    const { summary, entries } = statement;
    expect(summary.openingBalance).toBe(carried);
    expectTied(summary);
    // The summary comes from the ledger, and the entries from the logs and transactions themselves.
    expect(formatMoney(sum(entries.map(({ billed }) => parseMoney(billed))))).toBe(summary.billed);
    expect(entries.at(-1)?.balance ?? carried).toBe(summary.closingBalance);
    carried = summary.closingBalance;
  }
  expect((await read(person, person.id, 'balance')).balance).toBe(carried);
}

const ledger = () => school.db.ledgerEntry.findMany({ orderBy: { id: 'asc' } });

test('random logs, edits, voids, payments and rate changes keep the books tied', async () => {
  const property = fc.asyncProperty(steps, async (history) => {
    const crew = await newCrew(school);
    const debtor = await school.add('STUDENT', {
      rates: { tuition: '84.99', rental: '164.95' },
      openingBalance: '123.45',
    });
    const actions = actionsOn(crew, [crew.student, debtor]);
    for (const step of history) {
      const before = await ledger();
      await actions[step.action](step);
      const after = await ledger();
      expect(step.action === 'changeRates' ? after : after.slice(0, before.length)).toEqual(before);
    }

    await expectStatementsFollowOn(crew.student, '0.00');
    await expectStatementsFollowOn(crew.instructor, '0.00');
    await expectStatementsFollowOn(debtor, '123.45');
    for (const month of MONTHS) {
      const {
        financialReport: { total, accounts },
      } = await school.admin.query(
        `{ financialReport(month: "${month}") { total { revenue payments } accounts { ${SUMMARY} } } }`,
      );
      expectTied(accounts);
      expect(total).toEqual({ revenue: accounts.billed, payments: accounts.payments });
    }
    expect((await verifyBooks(school.db, 'nyc')).problems).toEqual([]);
  });
  await fc.assert(property, { seed: 20261130, numRuns: 6, endOnFailure: true });
  expect((await ledger()).filter(({ reversesId }) => reversesId).length).toBeGreaterThan(20);
});
