import { refuse } from '../../../platform/refusal';
import { parse } from '../../../platform/validation';
import { MOST_AIRPORTS } from '../../../shared/airports';
import { formatMoney } from '../../../shared/units';
import { airportInput, airportsOf, saveAirports } from '../../airports/service';
import { column, decimal, flag, text } from '../columns';
import { defineImporter } from '../importer';
import { messages } from '../messages';

export const airportColumns = {
  code: column(text, 'Code', '机场代码', 'Airport Code|ICAO|ICAO Code|Identifier|Airport|ID'),
  fee: column(decimal, 'Fee', '着陆费', 'Landing Fee'),
  perLanding: column(flag, 'Per Landing', '按次收费'),
};

export const airports = defineImporter({
  columns: airportColumns,
  required: [['code'], ['fee']],
  example: { code: 'KFRG', fee: '5.00', perLanding: 'yes' },

  async run({ w, eachRow }) {
    const listed: { code: string; fee: number; perLanding?: boolean | null }[] = await airportsOf(
      w.tx,
      w.actor.schoolId,
    );
    const before = listed.length;
    const rowByCode = new Map<string, number>();

    await eachRow(({ number, values }) => {
      const airport = parse(airportInput, values);
      const earlier = rowByCode.get(airport.code);
      if (earlier) refuse('DUPLICATE', 'code', messages.repeatsRow, { row: earlier });
      rowByCode.set(airport.code, number);
      if (listed.some(({ code }) => code === airport.code)) return 'skipped';
      if (listed.length >= MOST_AIRPORTS) refuse('INVALID', 'code', messages.tooManyRows, { limit: MOST_AIRPORTS });
      listed.push(airport);
      return 'added';
    });
    if (listed.length === before) return;
    await saveAirports(w, { airports: listed.map((airport) => ({ ...airport, fee: formatMoney(airport.fee) })) });
  },
});
