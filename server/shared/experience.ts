import { defineMessages } from './messages';

/** The kinds of flying that the certificates ask for. Each is in tenths of an hour, except the landings. */
export const TALLY_KEYS = [
  'total',
  'dual',
  'solo',
  'pic',
  'crossCountry',
  'night',
  'instrument',
  'dualCrossCountry',
  'soloCrossCountry',
  'picCrossCountry',
  'dualNight',
  'soloNight',
  'dualInstrument',
  'basicDevice',
  'advancedDevice',
  'dualNightLandings',
] as const;
export type TallyKey = (typeof TALLY_KEYS)[number];
export type Tally = Record<TallyKey, number>;

export const isCount = (key: TallyKey): boolean => key === 'dualNightLandings';

export const tallyLabels = defineMessages<TallyKey>({
  total: { en: 'Total time', zh: '总时间' },
  dual: { en: 'Dual received', zh: '带飞时间' },
  solo: { en: 'Solo', zh: '单飞时间' },
  pic: { en: 'Pilot in command', zh: '机长时间' },
  crossCountry: { en: 'Cross-country', zh: '转场时间' },
  night: { en: 'Night', zh: '夜航时间' },
  instrument: { en: 'Instrument', zh: '仪表时间' },
  dualCrossCountry: { en: 'Dual cross-country', zh: '带飞转场' },
  soloCrossCountry: { en: 'Solo cross-country', zh: '单飞转场' },
  picCrossCountry: { en: 'Cross-country as PIC', zh: '机长转场' },
  dualNight: { en: 'Dual night', zh: '带飞夜航' },
  soloNight: { en: 'Solo night', zh: '单飞夜航' },
  dualInstrument: { en: 'Dual instrument', zh: '带飞仪表' },
  basicDevice: { en: 'Basic training device', zh: '初级训练器' },
  advancedDevice: { en: 'Advanced training device', zh: '高级训练器' },
  dualNightLandings: { en: 'Dual night full-stop landings', zh: '带飞夜间全停着陆' },
});
