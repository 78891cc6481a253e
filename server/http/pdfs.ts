import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { financialReportOf } from '../modules/reports/financial';
import { messages } from '../modules/reports/messages';
import { printFinancialReport } from '../modules/reports/pdf/financial';
import { printDocument } from '../modules/reports/pdf/print';
import type { PrintedContent } from '../modules/reports/pdf/printed';
import { printAircraftStatement, printPayroll, printStatement } from '../modules/reports/pdf/statements';
import type { Wording } from '../modules/reports/pdf/wording';
import { checkedMonth, checkedPeriod, type Period } from '../modules/reports/period';
import { findAccountHolder, findCostedAircraft, findEarner } from '../modules/reports/policy';
import { aircraftStatementOf, payrollOf, statementOf } from '../modules/reports/statements';
import { authorize } from '../platform/actor';
import { refuse } from '../platform/refusal';
import type { Caller, Services } from '../platform/services';
import { field, parse } from '../platform/validation';
import { MAX_STATEMENT_DAYS } from '../shared/report-limits';
import { localeOf, LOCALES } from '../shared/messages';
import { callerOf } from './caller';

const languageQuery = z.object({ lang: z.enum(LOCALES).optional() });
const monthQuery = z.object({ month: field.month });
const statementQuery = z.object({ id: field.id, from: field.date, to: field.date });

async function requested<Owner>(
  c: Context,
  caller: Caller,
  find: (caller: Caller, id: string) => Promise<Owner | null>,
): Promise<[Owner, Period]> {
  const query = parse(statementQuery, c.req.query());
  const period = checkedPeriod(query, MAX_STATEMENT_DAYS);
  return [(await find(caller, query.id)) ?? refuse('NOT_FOUND', 'id', messages.notFound), period];
}

async function send(c: Context, caller: Caller, print: (words: Wording) => PrintedContent): Promise<Response> {
  const locale = parse(languageQuery, c.req.query()).lang ?? localeOf(c.req.header('Accept-Language'));
  const { bytes, name } = await printDocument(caller, locale, print);
  const encodedName = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return c.body(bytes, 200, {
    'Content-Type': 'application/pdf',
    'Content-Disposition': `attachment; filename*=UTF-8''${encodedName}.pdf`,
    'Cache-Control': 'private, no-store',
  });
}

export function pdfRoutes(services: Services): Hono {
  const { db } = services;
  return new Hono()
    .get('/pdf/statement', async (c) => {
      const caller = await callerOf(services, c);
      const statement = await statementOf(db, ...(await requested(c, caller, findAccountHolder)));
      return send(c, caller, (words) => printStatement(words, statement));
    })
    .get('/pdf/payroll', async (c) => {
      const caller = await callerOf(services, c);
      const wanted = await requested(c, caller, findEarner);
      const [payroll, account] = await Promise.all([payrollOf(db, ...wanted), statementOf(db, ...wanted)]);
      return send(c, caller, (words) => printPayroll(words, payroll, account));
    })
    .get('/pdf/aircraft', async (c) => {
      const caller = await callerOf(services, c);
      authorize(caller.actor, 'reports.read');
      const statement = await aircraftStatementOf(db, ...(await requested(c, caller, findCostedAircraft)));
      return send(c, caller, (words) => printAircraftStatement(words, statement));
    })
    .get('/pdf/financial-report', async (c) => {
      const caller = await callerOf(services, c);
      authorize(caller.actor, 'reports.read');
      const month = checkedMonth(caller, parse(monthQuery, c.req.query()).month);
      const report = await financialReportOf(db, caller.actor.schoolId, month);
      return send(c, caller, (words) => printFinancialReport(words, report));
    });
}
