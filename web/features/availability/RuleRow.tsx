import { ActionIcon, Group, Text, ThemeIcon } from '@mantine/core';
import { IconCalendarOff, IconRepeat, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { describePeriod } from '../../../server/shared/schedule/describe';
import { useAction } from '../../app/forms/useAction';
import { confirm } from '../../ui/confirm';
import { useFormat, type Formatters } from '../../ui/format';
import { useText, type Translate } from '../../ui/text';
import type { RuleRow_rule$data, RuleRow_rule$key } from './__generated__/RuleRow_rule.graphql';
import type { RuleRowDeleteMutation } from './__generated__/RuleRowDeleteMutation.graphql';
import { messages } from './messages';
import { weekdayName } from './WeekdayPicker';

const fragment = graphql`
  fragment RuleRow_rule on UnavailabilityRule {
    id
    type
    days
    startDate
    endDate
    startTime
    endTime
    fullDay
    note
  }
`;

const deleteMutation = graphql`
  mutation RuleRowDeleteMutation($id: ID!) {
    unavailabilityRuleDelete(input: { id: $id }) {
      userErrors {
        code
        field
        message
      }
    }
  }
`;

function describeRule(rule: RuleRow_rule$data, t: Translate, format: Formatters): string {
  const { startDate, endDate, startTime, endTime } = rule;
  if (rule.type === 'RECURRING') {
    const days = rule.days.map((day) => weekdayName(format, day)).join(' ');
    const bounds = [
      startDate && t(messages.from, { date: format.date(startDate) }),
      endDate && t(messages.until, { date: format.date(endDate) }),
    ];
    return [days, rule.fullDay ? t(messages.fullDay) : format.timeRange(startTime, endTime), ...bounds]
      .filter(Boolean)
      .join(' · ');
  }
  if (!rule.fullDay)
    return describePeriod({ date: startDate ?? '', endDate: endDate ?? '', startTime, endTime }, (date) =>
      format.date(date),
    );
  return `${[...new Set([startDate, endDate])].map((date) => format.date(date)).join(' – ')} · ${t(messages.fullDay)}`;
}

interface RuleRowProps {
  rule: RuleRow_rule$key;
  canDelete: boolean;
  onDeleted: () => unknown;
}

export function RuleRow({ rule: key, canDelete, onDeleted }: RuleRowProps): ReactNode {
  const t = useText();
  const rule = useFragment(fragment, key);
  const description = describeRule(rule, t, useFormat());
  const [remove, removing] = useAction<RuleRowDeleteMutation>(deleteMutation, { success: messages.ruleDeleted });
  const once = rule.type === 'ONE_TIME';

  async function askAndDelete(): Promise<void> {
    const question = {
      title: t(messages.deleteQuestion),
      body: description,
      action: t(messages.deleteRule),
      danger: true,
    };
    if ((await confirm(question)) && (await remove({ id: rule.id }))) onDeleted();
  }

  return (
    <Group component="li" wrap="nowrap" gap="sm">
      <ThemeIcon variant="light" color="gray" size={34} aria-hidden>
        {once ? <IconCalendarOff size={18} /> : <IconRepeat size={18} />}
      </ThemeIcon>
      <div style={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Text fw={520}>{description}</Text>
        <Text size="sm" c="dimmed">
          {[t(once ? messages.oneTime : messages.recurring), rule.note].filter(Boolean).join(' · ')}
        </Text>
      </div>
      {canDelete && (
        <ActionIcon
          variant="subtle"
          color="gray"
          size="lg"
          loading={removing}
          aria-label={t(messages.deleteNamed, { rule: description })}
          onClick={askAndDelete}
        >
          <IconTrash size={17} />
        </ActionIcon>
      )}
    </Group>
  );
}
