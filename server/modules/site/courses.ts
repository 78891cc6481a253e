import type { Message } from '../../shared/messages';
import type { Program } from '../../shared/vocabulary';

export interface Requirement {
  hours: number;
  title: Message;
  including: Message[];
}

export interface Course {
  program: Program;
  section: string;
  summary: Message;
  requirements: Requirement[];
}

const TOTAL = { en: 'Total flight time', zh: '总飞行时间' };
const DUAL = { en: 'With an instructor', zh: '教员带飞' };
const TEST_PREPARATION = {
  en: '3 h preparing for the test, in the 2 calendar months before it',
  zh: '考试前 2 个日历月内 3 小时考前训练',
};

export const COURSES: Course[] = [
  {
    program: 'PPL',
    section: '61.109(a)',
    summary: {
      en: 'Fly yourself, friends and family, by day or night, in good weather.',
      zh: '在良好天气下，无论昼夜，都可以载着家人朋友飞行。',
    },
    requirements: [
      { hours: 40, title: TOTAL, including: [] },
      {
        hours: 20,
        title: DUAL,
        including: [
          { en: '3 h cross-country', zh: '3 小时转场飞行' },
          { en: '3 h by instruments alone', zh: '3 小时仅参照仪表飞行' },
          {
            en: '3 h at night, with 10 takeoffs and full-stop landings and one cross-country of over 100 nm',
            zh: '3 小时夜航，含 10 次起飞和全停着陆，以及一次超过 100 海里的转场',
          },
          TEST_PREPARATION,
        ],
      },
      {
        hours: 10,
        title: { en: 'Solo', zh: '单飞' },
        including: [
          { en: '5 h cross-country', zh: '5 小时转场飞行' },
          {
            en: 'One trip of at least 150 nm, with full stops at 3 points and one leg of over 50 nm',
            zh: '一次至少 150 海里的转场，在 3 个地点全停着陆，其中一个航段超过 50 海里',
          },
          { en: '3 takeoffs and full-stop landings at a towered airport', zh: '在有塔台的机场完成 3 次起飞和全停着陆' },
        ],
      },
    ],
  },
  {
    program: 'IR',
    section: '61.65(d)',
    summary: {
      en: 'Fly through cloud and low visibility, under instrument flight rules.',
      zh: '按照仪表飞行规则，在云中和低能见度条件下飞行。',
    },
    requirements: [
      {
        hours: 50,
        title: { en: 'Cross-country as pilot in command', zh: '担任机长的转场飞行' },
        including: [{ en: '10 h in airplanes', zh: '其中 10 小时在飞机上完成' }],
      },
      { hours: 40, title: { en: 'Actual or simulated instrument time', zh: '实际或模拟仪表时间' }, including: [] },
      {
        hours: 15,
        title: { en: 'Of that, with an instrument instructor', zh: '其中由仪表教员带飞' },
        including: [
          {
            en: 'One trip of at least 250 nm on an instrument flight plan, with an approach at each airport and 3 kinds of approach',
            zh: '一次至少 250 海里的仪表转场，在每个机场完成仪表进近，共 3 种进近方式',
          },
          TEST_PREPARATION,
        ],
      },
    ],
  },
  {
    program: 'CPL',
    section: '61.129(a)',
    summary: { en: 'Fly to a professional standard, and be paid for it.', zh: '达到职业飞行标准，可以有偿飞行。' },
    requirements: [
      {
        hours: 250,
        title: TOTAL,
        including: [
          {
            en: '100 h in powered aircraft, 50 of them in airplanes',
            zh: '100 小时有动力航空器飞行，其中 50 小时在飞机上',
          },
          { en: '100 h as pilot in command, 50 of them cross-country', zh: '100 小时担任机长，其中 50 小时为转场飞行' },
        ],
      },
      {
        hours: 20,
        title: DUAL,
        including: [
          { en: '10 h by instruments', zh: '10 小时仪表训练' },
          {
            en: '10 h in a complex, turbine or technically advanced airplane',
            zh: '10 小时复杂飞机、涡轮飞机或技术先进飞机训练',
          },
          {
            en: 'A 2 h cross-country by day and another by night, each over 100 nm from the start',
            zh: '昼间和夜间各一次 2 小时转场，距起飞点均超过 100 海里',
          },
          TEST_PREPARATION,
        ],
      },
      {
        hours: 10,
        title: { en: 'Solo, or acting as pilot in command', zh: '单飞或履行机长职责' },
        including: [
          {
            en: 'One trip of at least 300 nm, with landings at 3 points, one at least 250 nm from the start',
            zh: '一次至少 300 海里的转场，在 3 个地点着陆，其中一处距起飞点至少 250 海里',
          },
          {
            en: '5 h at night, with 10 takeoffs and landings at a towered airport',
            zh: '5 小时夜航，含在有塔台的机场完成 10 次起降',
          },
        ],
      },
    ],
  },
];
