import type { YearMonth } from '../../../server/shared/calendar';
import { directoryTypeOf, memberPath, type Member } from '../members/paths';

/** Where the office sees a person's rollup. Staff who do not instruct have no Billing tab. */
export function billingPathOf(member: Member, month: YearMonth): string {
  return directoryTypeOf(member) === 'staff'
    ? `/account/billing?id=${member.id}&month=${month}`
    : `${memberPath(member, 'billing')}?month=${month}`;
}
