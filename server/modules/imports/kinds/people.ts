import { refuse } from '../../../platform/refusal';
import { EXPIRATION_COLUMNS } from '../../../shared/expirations';
import { programLabels, roleLabels } from '../../../shared/labels';
import { foldForSearch } from '../../../shared/search';
import { createPerson } from '../../people/create';
import { archivePerson } from '../../people/standing';
import { saveExpirations } from '../../people/update';
import { choice, column, date, decimal, dueDate, flag, text, type Values } from '../columns';
import { inSpokenOrder } from '../directory';
import { defineImporter } from '../importer';
import { messages } from '../messages';
import { exportedId, Presence, signatureOf } from '../presence';

const role = choice(
  { ...roleLabels, PILOT: { en: 'Pilot', zh: '飞行员' } },
  {
    INSTRUCTOR: 'CFI|CFII|Flight Instructor',
    STUDENT: 'Student Pilot|Customer|Client',
    PILOT: 'Renter|Member',
    ADMIN: 'Administrator',
  },
);
const language = choice({ en: { en: 'English', zh: '英语' }, zh: { en: 'Chinese', zh: '中文' } });
const expiry = (name: string): string =>
  ['', ' Expiry', ' Expires', ' Expiration', ' Due'].map((end) => name + end).join('|');

export const peopleColumns = {
  name: column(text, 'Name', '姓名', 'Full Name|Student Name|Student|User|Client|Customer|Member'),
  firstName: column(text, 'First Name', '名', 'Given Name|First'),
  lastName: column(text, 'Last Name', '姓', 'Surname|Family Name|Last'),
  otherName: column(text, 'Other Name', '其他姓名', 'Chinese Name|中文名'),
  role: column(role, 'Role', '角色', 'Type'),
  email: column(text, 'Email', '邮箱', 'Email Address'),
  phone: column(text, 'Phone', '电话', 'Phone Number|Mobile|Cell'),
  birthDate: column(date, 'Birth Date', '出生日期', 'Date of Birth|DOB|Birthday'),
  locale: column(language, 'Language', '语言'),
  program: column(
    choice(programLabels, { PPL: 'Private|Private Pilot', IR: 'Instrument', CPL: 'Commercial' }),
    'Program',
    '课程',
    'Course',
  ),
  isPilot: column(flag, 'Pilot', '租机飞行员', 'Renter'),
  isCitizen: column(flag, 'Citizen', '美国公民', 'US Citizen'),
  instructs: column(flag, 'Instructs', '兼任教员'),
  tuition: column(decimal, 'Tuition Rate', '学费费率', 'Instruction Rate'),
  rental: column(decimal, 'Rental Rate', '租机费率', 'Aircraft Rate|rates.rental'),
  pay: column(decimal, 'Pay Rate', '课酬费率'),
  training: column(decimal, 'Training Rate', '培训费率', 'rates.training'),
  openingBalance: column(
    decimal,
    'Opening Balance',
    '期初余额',
    'Balance|余额|Current Balance|Account Balance|Balance Due',
  ),
  tsaClearUntil: column(date, 'TSA Clear Until', 'TSA 审查有效期', `${expiry('TSA Clear')}|${expiry('TSA')}`),
  soloUntil: column(date, 'Solo Until', '单飞签注有效期', expiry('Solo')),
  medicalUntil: column(
    dueDate,
    'Medical Until',
    '体检有效期',
    `${expiry('Medical')}|${expiry('Medical Cert')}|Med Cert`,
  ),
  flightReviewUntil: column(
    dueDate,
    'Flight Review Until',
    '飞行检查有效期',
    `${expiry('Flight Review')}|${expiry('BFR')}|Biannual`,
  ),
  securityTrainingUntil: column(
    dueDate,
    'Security Training Until',
    '安保培训有效期',
    `${expiry('Security Training')}|Sec Training`,
  ),
  insuranceUntil: column(date, 'Insurance Until', '保险有效期', expiry('Insurance')),
  recencyUntil: column(dueDate, 'Recency Until', '教员近期经历有效期', expiry('Recency')),
  archived: column(flag, 'Archived', '已归档'),
  id: column(text, 'ID', '编号'),
};

function inputOf(values: Values<typeof peopleColumns>): { name: string; role: string } & Record<string, unknown> {
  const { name, firstName, lastName, role = 'STUDENT', tuition, rental, pay, training } = values;
  const parts = /\p{Script=Han}/u.test(lastName ?? '') ? [lastName, firstName] : [firstName, ' ', lastName];
  return {
    ...values,
    name: name ? inSpokenOrder(name) : parts.join('').trim(),
    role: role === 'PILOT' ? 'STUDENT' : role,
    isPilot: role === 'PILOT' || values.isPilot,
    rates: { tuition, rental, pay, training },
  };
}

/** An email address identifies a person. Without one, the name and role do. */
const signatureFor = ({ name, role }: { name: string; role: string }): string =>
  signatureOf([foldForSearch(name), role]);

export const people = defineImporter({
  columns: peopleColumns,
  required: [['name', 'lastName']],
  columnsFor: { name: ['name', 'lastName'] },
  example: {
    name: 'Sample Student',
    otherName: '',
    role: 'student',
    email: 'sample@example.com',
    phone: '516-555-0100',
    program: 'PPL',
    isPilot: 'no',
    isCitizen: 'yes',
    tuition: '85.00',
    rental: '165.00',
    pay: '',
    openingBalance: '250.00',
    tsaClearUntil: '',
    soloUntil: '',
    medicalUntil: '2028-03-31',
    flightReviewUntil: '',
    securityTrainingUntil: '',
    insuranceUntil: '',
    recencyUntil: '',
  },

  async run({ w, eachRow }) {
    const existing = await w.tx.person.findMany({ where: { schoolId: w.actor.schoolId } });
    const presence = await Presence.of(
      w,
      'Person',
      existing.map((person) => ({ id: person.id, signature: signatureFor(person) })),
    );
    const idByEmail = new Map(existing.map(({ email, id }) => [email, id]));
    const rowByKey = new Map<string, number>();

    await eachRow(async ({ number, values }) => {
      const input = inputOf(values);
      const [email, signature, sourceId] = [
        values.email?.toLowerCase(),
        signatureFor(input),
        exportedId('Person', values.id),
      ];
      const key = email ?? JSON.stringify(values);
      const earlier = rowByKey.get(key);
      if (earlier) refuse('DUPLICATE', email ? 'email' : 'name', messages.repeatsRow, { row: earlier });
      rowByKey.set(key, number);

      if (presence.withSourceId(sourceId)) return 'skipped';
      const present = email ? idByEmail.get(email) : presence.claim(signature);
      if (present) {
        await presence.remember([{ id: present, sourceId }]);
        return 'skipped';
      }

      const person = await createPerson(w, input);
      const dates = Object.values(EXPIRATION_COLUMNS).flatMap((name) =>
        values[name] ? [[name, values[name]] as const] : [],
      );
      if (dates.length > 0) await saveExpirations(w, person, Object.fromEntries(dates));
      if (values.archived) await archivePerson(w, { id: person.id });
      await presence.remember([{ id: person.id, signature, sourceId }]);
      return 'added';
    });
  },
});
