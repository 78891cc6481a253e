// Invoices for QuickBooks Online's CSV import: one for each customer and month, of charges only.
import { createHash } from 'node:crypto';
import { authorize } from '../../platform/actor';
import type { Flight, Person } from '../../platform/database/client';
import type { Caller } from '../../platform/services';
import { lastDayOf, type LocalDate, type YearMonth } from '../../shared/calendar';
import type { ExportCell } from '../../shared/exports';
import { CUSTOMER_AMOUNTS, lineLabels, linesOf } from '../../shared/flights/lines';
import { activityLabels } from '../../shared/labels';
import type { Cents } from '../../shared/units';
import { billedLogsIn, periodOfMonth, within } from '../reports/period';
import { hours, money, whole } from './cells';
import { toCsv, type ExportFile } from './writing';

const HEADINGS =
  '*InvoiceNo,*Customer,*InvoiceDate,*DueDate,Terms,Location,Memo,Item(Product/Service),ItemDescription,ItemQuantity,ItemRate,*ItemAmount,Service Date'.split(
    ',',
  );
const MOST_INVOICES = 100;
/** QuickBooks takes 1,000, and the headings are one of them. */
const MOST_ROWS = 999;
const WHOLE_AMOUNTS = { charge: 'Flight charge', landingFee: 'Landing fee', fee: 'Other charge' };

interface Charge {
  personId: string | null;
  date: LocalDate;
  item: string;
  description: string;
  amount: Cents;
  quantity?: ExportCell;
  rate?: Cents;
}

function chargesOf(flight: Flight & { aircraft: { tailNumber: string } | null }): Charge[] {
  const about = (airport?: string): Pick<Charge, 'personId' | 'date' | 'description'> => ({
    personId: flight.payerId,
    date: flight.date,
    description: [activityLabels[flight.type].en, flight.aircraft?.tailNumber, flight.guestName, airport]
      .filter(Boolean)
      .join(', '),
  });
  return CUSTOMER_AMOUNTS.flatMap((name): Charge[] => {
    const lines = linesOf(flight).filter(({ partOf }) => partOf === name);
    // QuickBooks refuses a negative line, so an amount that was corrected goes in whole.
    if (lines.some(({ kind }) => kind === 'CORRECTION'))
      return [{ ...about(), item: WHOLE_AMOUNTS[name], amount: flight[name] }];
    return lines.map(({ kind, amount, rate, airport, ...line }) => ({
      ...about(airport),
      item: lineLabels[kind].en,
      amount,
      ...(rate !== undefined && { rate, quantity: hours(line.hours) ?? whole(line.count) }),
    }));
  });
}

const americanDate = (date: LocalDate): string => `${date.slice(5, 7)}/${date.slice(8)}/${date.slice(0, 4)}`;
const accountCode = (personId: string): string =>
  createHash('sha256').update(personId).digest('hex').slice(0, 8).toUpperCase();

/** QuickBooks knows a customer by name, so each later namesake gets a mark. `people` is oldest first. */
function customerNames(people: Person[]): Map<string | null, string> {
  const taken = new Set<string>();
  const names = new Map<string | null, string>([[null, 'Discovery guests']]);
  for (const { id, name } of people) {
    names.set(id, taken.has(name.toLowerCase()) ? `${name} (${accountCode(id)})` : name);
    taken.add(name.toLowerCase());
  }
  return names;
}

/** Keeps each invoice whole, in as few files as QuickBooks' limits allow. */
export function splitInvoices<Row>(invoices: Row[][]): Row[][] {
  const files: { invoices: number; rows: Row[] }[] = [];
  for (const invoice of invoices) {
    const last = files.at(-1);
    if (last && last.invoices < MOST_INVOICES && last.rows.length + invoice.length <= MOST_ROWS) {
      last.invoices++;
      last.rows.push(...invoice);
    } else {
      files.push({ invoices: 1, rows: [...invoice] });
    }
  }
  return files.map(({ rows }) => rows);
}

export async function quickBooksFiles({ services: { db }, actor }: Caller, month: YearMonth): Promise<ExportFile[]> {
  authorize(actor, 'reports.read');
  const { schoolId } = actor;
  const period = periodOfMonth(month);
  const logs = await db.flight.findMany({
    where: billedLogsIn(schoolId, period),
    include: { aircraft: true },
    orderBy: { id: 'asc' },
  });
  const fees = await db.transaction.findMany({
    where: { schoolId, date: within(period), voidedAt: null },
    orderBy: { id: 'asc' },
  });
  const charges = [
    ...logs.flatMap(chargesOf),
    ...fees.map(({ personId, date, fee, description }): Charge => ({
      personId,
      date,
      item: WHOLE_AMOUNTS.fee,
      description: description ?? '',
      amount: fee,
    })),
  ]
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => a.date.localeCompare(b.date));

  const customers = customerNames(await db.person.findMany({ where: { schoolId }, orderBy: { id: 'asc' } }));
  const issued = americanDate(lastDayOf(month));
  const invoices = [...customers].flatMap(([personId, customer]) => {
    const number = `${schoolId.toUpperCase()}${month.replace('-', '').slice(2)}-${personId ? accountCode(personId) : 'GUESTS'}`;
    const own = charges.filter((charge) => charge.personId === personId);
    return Array.from({ length: Math.ceil(own.length / MOST_ROWS) }, (_, part) =>
      own
        .slice(part * MOST_ROWS, (part + 1) * MOST_ROWS)
        .map(({ item, description, amount, quantity, rate, date }): ExportCell[] => [
          part === 0 ? number : `${number}-${part + 1}`,
          ...[customer, issued, issued, 'Due on receipt', null, `Charges for ${month}`, item, description],
          ...[quantity ?? whole(1), money(rate ?? amount), money(amount), americanDate(date)],
        ]),
    );
  });
  const files = invoices.length > 0 ? splitInvoices(invoices) : [[]];
  return files.map((rows, index) => ({
    name: `quickbooks-${month}${files.length > 1 ? `-${index + 1}` : ''}.csv`,
    bytes: toCsv([HEADINGS, ...rows]),
  }));
}
