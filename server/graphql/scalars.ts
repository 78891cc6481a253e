import { GraphQLError, GraphQLScalarType, Kind } from 'graphql';
import {
  isLocalDate,
  isLocalTime,
  isYearMonth,
  type LocalDate,
  type LocalTime,
  type YearMonth,
} from '../shared/calendar';
import { formatMoney, type Cents } from '../shared/units';

export type Scalars = {
  ID: { Input: string; Output: string };
  Date: { Input: LocalDate; Output: LocalDate };
  LocalTime: { Input: LocalTime; Output: LocalTime };
  DateTime: { Input: Date; Output: Date };
  YearMonth: { Input: YearMonth; Output: YearMonth };
  // Amounts and hours reach services as text, whose range and precision they check so as to name the field.
  Money: { Input: string; Output: Cents };
  Hours: { Input: string; Output: string };
  JSON: { Input: unknown; Output: unknown };
};

interface TextScalar<Value> {
  name: string;
  description: string;
  example: string;
  accepts(text: string): boolean;
  read?(text: string): unknown;
  show?(value: Value): string;
}

function textScalar<Value>({
  name,
  description,
  example,
  accepts,
  read = String,
  show = String,
}: TextScalar<Value>): GraphQLScalarType {
  const parseValue = (input: unknown): unknown => {
    if ((typeof input === 'string' || typeof input === 'number') && accepts(String(input))) return read(String(input));
    throw new GraphQLError(`Expected a ${name} such as ${example}.`, { extensions: { code: 'BAD_USER_INPUT' } });
  };
  return new GraphQLScalarType({
    name,
    description,
    serialize: (value) => show(value as Value),
    parseValue,
    parseLiteral: (node) =>
      parseValue(node.kind === Kind.STRING || node.kind === Kind.INT || node.kind === Kind.FLOAT ? node.value : null),
  });
}

const isDecimal = (text: string): boolean => text.length < 40 && /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text);
const isInstant = (text: string): boolean =>
  /^.{10}T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/.test(text) &&
  isLocalDate(text.slice(0, 10)) &&
  !Number.isNaN(Date.parse(text));

export const scalars = {
  Date: textScalar({
    name: 'Date',
    description: 'A day on the school’s calendar, such as 2026-03-08.',
    example: '2026-03-08',
    accepts: isLocalDate,
  }),
  LocalTime: textScalar({
    name: 'LocalTime',
    description: 'A time on the school’s clock, such as 13:00.',
    example: '13:00',
    accepts: isLocalTime,
  }),
  YearMonth: textScalar({
    name: 'YearMonth',
    description: 'A month, such as 2026-03.',
    example: '2026-03',
    accepts: isYearMonth,
  }),
  DateTime: textScalar<Date>({
    name: 'DateTime',
    description: 'An RFC 3339 instant, given in UTC.',
    example: '2026-03-08T17:00:00Z',
    accepts: isInstant,
    read: (text) => new Date(text),
    show: (instant) => instant.toISOString(),
  }),
  Money: textScalar<Cents>({
    name: 'Money',
    description: 'US dollars as a decimal string with two places, such as -991.68. Input may also be a number.',
    example: '164.95',
    accepts: isDecimal,
    show: formatMoney,
  }),
  Hours: textScalar({
    name: 'Hours',
    description:
      'Hours as a decimal string: one place when billed (1.3), two on a meter (2345.10). Input may also be a number.',
    example: '1.3',
    accepts: isDecimal,
  }),
  JSON: new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' }),
};
