// Values for the edit history, in the API's text forms.
import type { Aircraft, MaintenanceItem, MeterReading } from '../../platform/database/client';
import { formatMeter, formatMoney, type Hundredths } from '../../shared/units';

export const meterText = (value: Hundredths | null): string | null => (value === null ? null : formatMeter(value));

export const aircraftValues = ({ tailNumber, model, rate, surcharge }: Aircraft): object => ({
  tailNumber,
  model,
  rate: rate === null ? null : formatMoney(rate),
  surcharge: formatMoney(surcharge),
});

export const readingValues = ({ tachTime, hobbsTime }: Pick<MeterReading, 'tachTime' | 'hobbsTime'>): object => ({
  tachTime: meterText(tachTime),
  hobbsTime: meterText(hobbsTime),
});

export const itemValues = (item: MaintenanceItem): object => ({
  kind: item.kind,
  name: item.name,
  intervalHours: meterText(item.intervalTach),
  intervalMonths: item.intervalMonths,
  lastDoneDate: item.lastDoneDate,
  lastDoneTach: meterText(item.lastDoneTach),
  nextDueDate: item.nextDueDate,
  nextDueTach: meterText(item.nextDueTach),
});
