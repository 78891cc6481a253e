import { Refusal, refuse } from '../../../platform/refusal';
import type { Write } from '../../../platform/write';
import { recordMaintenance } from '../../fleet/maintenance';
import { createAircraft, setAircraftArchived } from '../../fleet/service';
import { column, date, decimal, dueDate, flag, fold, moment, text, type Values } from '../columns';
import { defineImporter } from '../importer';
import { messages } from '../messages';

export const aircraftColumns = {
  tailNumber: column(text, 'Tail Number', '机号', 'Aircraft|Tail|Tail No|Registration|N-Number|Aircraft ID'),
  model: column(text, 'Model', '机型', 'Make and Model|Make/Model|Type'),
  rate: column(decimal, 'Cost Rate', '每小时成本', 'Cost|Cost per Hour|Hourly Cost'),
  surcharge: column(decimal, 'Surcharge', '附加费'),
  tachTime: column(decimal, 'Tach', 'Tach 读数', 'Current Tach'),
  hobbsTime: column(decimal, 'Hobbs', 'Hobbs 读数', 'Current Hobbs'),
  readAt: column(moment, 'Reading Date', '读数日期', 'As Of'),
  oilDone: column(decimal, 'Oil Last Done', '上次换油', 'Last Oil|Last Oil Change'),
  oilDue: column(decimal, 'Oil Due', '换油到期', 'Oil Next Due|Oil Change Due|Next Oil|Oil'),
  hundredHourDone: column(decimal, '100 Hour Last Done', '上次 100 小时检', 'Last 100 Hour|Last 100 Hr'),
  hundredHourDue: column(
    decimal,
    '100 Hour Due',
    '100 小时检到期',
    '100 Hour Next Due|100 Hr Due|Next 100 Hour|100 Hour|100 Hr|Hundred Hour',
  ),
  annualDone: column(date, 'Annual Last Done', '上次年检', 'Last Annual'),
  annualDue: column(dueDate, 'Annual Due', '年检到期', 'Annual Next Due|Next Annual|Annual'),
  eltDone: column(date, 'ELT Last Done', '上次 ELT 检查', 'Last ELT'),
  eltDue: column(dueDate, 'ELT Due', 'ELT 到期', 'ELT Next Due|ELT'),
  pitotStaticDone: column(date, 'Pitot Static Last Done', '上次全静压检查', 'Last Pitot Static'),
  pitotStaticDue: column(dueDate, 'Pitot Static Due', '全静压到期', 'Pitot Static Next Due|Pitot Static'),
  transponderDone: column(date, 'Transponder Last Done', '上次应答机检查', 'Last Transponder'),
  transponderDue: column(dueDate, 'Transponder Due', '应答机到期', 'Transponder Next Due|Transponder'),
  archived: column(flag, 'Archived', '已归档'),
};

export const INSPECTIONS = [
  { kind: 'OIL', name: 'oil', byTach: true },
  { kind: 'HUNDRED_HOUR', name: 'hundredHour', byTach: true },
  { kind: 'ANNUAL', name: 'annual', byTach: false },
  { kind: 'ELT', name: 'elt', byTach: false },
  { kind: 'PITOT_STATIC', name: 'pitotStatic', byTach: false },
  { kind: 'TRANSPONDER', name: 'transponder', byTach: false },
] as const;

async function recordInspections(w: Write, aircraftId: string, values: Values<typeof aircraftColumns>): Promise<void> {
  for (const { kind, name, byTach } of INSPECTIONS) {
    const [done, due] = [values[`${name}Done`], values[`${name}Due`]];
    if (done === undefined && due === undefined) continue;
    const work = byTach ? { doneAtTach: done, nextDueTach: due } : { doneOn: done, nextDueDate: due };
    try {
      await recordMaintenance(w, { aircraftId, kind, ...work });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const columnOf = (field: string | null): string => name + (field?.startsWith('done') ? 'Done' : 'Due');
      throw new Refusal(error.problems.map((problem) => ({ ...problem, field: columnOf(problem.field) })));
    }
  }
}

export const aircraft = defineImporter({
  columns: aircraftColumns,
  required: [['tailNumber'], ['tachTime']],
  columnsFor: { date: ['readAt'], time: ['readAt'] },
  example: {
    tailNumber: 'N0SAMPLE',
    model: 'Cessna 172S',
    rate: '110.00',
    surcharge: '0.00',
    tachTime: '2345.1',
    hobbsTime: '3010.4',
    readAt: '',
    oilDue: '2380.0',
    hundredHourDue: '2410.0',
    annualDue: '2027-06-30',
    eltDue: '2027-06-30',
    pitotStaticDue: '2028-01-31',
    transponderDue: '2028-01-31',
  },

  async run({ w, eachRow }) {
    const fleet = await w.tx.aircraft.findMany({ where: { schoolId: w.actor.schoolId } });
    const present = new Set(fleet.map(({ tailNumber }) => fold(tailNumber)));
    const rowByTailNumber = new Map<string, number>();

    await eachRow(async ({ number, values }) => {
      const key = fold(values.tailNumber ?? '');
      const earlier = key && rowByTailNumber.get(key);
      if (earlier) refuse('DUPLICATE', 'tailNumber', messages.repeatsRow, { row: earlier });
      rowByTailNumber.set(key, number);
      if (present.has(key)) return 'skipped';

      const { id } = await createAircraft(w, { ...values, ...values.readAt });
      await recordInspections(w, id, values);
      if (values.archived) await setAircraftArchived(w, { id }, true);
      return 'added';
    });
  },
});
