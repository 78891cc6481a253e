// ForeFlight's headings, in its template and in its exports, and MyFlightbook's.
import { column, count, date, duration, flag, text, type CellType } from '../columns';

/** ForeFlight packs an approach as count;type;runway;airport;comments. */
const packedCount: CellType<number> = {
  family: 'text',
  read: (cell) => Number(/^\s*(\d{1,2})\s*(?:;|$)/.exec(String(cell))?.[1] ?? 1),
};

/** ForeFlight counts holds; MyFlightbook says yes or no. */
const holds: CellType<number> = {
  family: 'other',
  read: (cell, conventions) =>
    /\d/.test(String(cell)) ? count.read(cell, conventions) : Number(flag.read(cell, conventions)),
};

export const logbookColumns = {
  date: column(date, 'Date', '日期', 'Flight Date'),
  tailNumber: column(text, 'Tail Number', '机号', 'AircraftID|Aircraft|Registration'),
  model: column(text, 'Model', '机型'),
  from: column(text, 'From', '起飞机场'),
  to: column(text, 'To', '降落机场'),
  route: column(text, 'Route', '航线'),
  hours: column(duration, 'Total Flight Time', '总飞行时间', 'TotalTime|Total'),
  picHours: column(duration, 'PIC', '机长'),
  dualHours: column(duration, 'Dual Received', '带飞', 'Dual'),
  soloHours: column(duration, 'Solo', '单飞', 'Solo Time'),
  nightHours: column(duration, 'Night', '夜航'),
  crossCountryHours: column(duration, 'X-Country', '转场', 'CrossCountry|XC'),
  actualInstrumentHours: column(duration, 'IMC', '实际仪表', 'ActualInstrument'),
  simulatedInstrumentHours: column(duration, 'Simulated Instrument', '模拟仪表'),
  deviceHours: column(duration, 'Ground Simulator', '训练器', 'SimulatedFlight'),
  landings: column(count, 'Landings', '着陆次数', 'AllLandings'),
  dayLandings: column(count, 'FS Day Landings', '昼间全停着陆', 'DayLandingsFullStop|Landing Full-Stop Day'),
  nightLandings: column(count, 'FS Night Landings', '夜间全停着陆', 'NightLandingsFullStop|Landing Full-Stop Night'),
  dayTouchAndGoes: column(count, 'Landing Touch-and-Go Day', '昼间连续起落'),
  nightTouchAndGoes: column(count, 'Landing Touch-and-Go Night', '夜间连续起落'),
  dayLandingsTowered: column(count, 'Landing Full-Stop Day Towered', '昼间全停着陆（有塔台）'),
  nightLandingsTowered: column(count, 'Landing Full-Stop Night Towered', '夜间全停着陆（有塔台）'),
  dayTouchAndGoesTowered: column(count, 'Landing Touch-and-Go Day Towered', '昼间连续起落（有塔台）'),
  nightTouchAndGoesTowered: column(count, 'Landing Touch-and-Go Night Towered', '夜间连续起落（有塔台）'),
  approaches: column(count, 'Approaches', '进近次数'),
  approach1: column(packedCount, 'Approach1', '进近 1'),
  approach2: column(packedCount, 'Approach2', '进近 2'),
  approach3: column(packedCount, 'Approach3', '进近 3'),
  approach4: column(packedCount, 'Approach4', '进近 4'),
  approach5: column(packedCount, 'Approach5', '进近 5'),
  approach6: column(packedCount, 'Approach6', '进近 6'),
  holds: column(holds, 'Hold', '等待', 'Holds'),
  remarks: column(text, 'Comments', '备注', 'PilotComments|Remarks'),
};
