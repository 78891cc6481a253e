import { NativeSelect, Paper, SimpleGrid } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { isLocalDate, type LocalDate } from '../../../server/shared/calendar';
import {
  MEDICAL_PRIVILEGES,
  suggestExpiry,
  type ExpirationKind,
  type MedicalPrivilege,
} from '../../../server/shared/expirations';
import { DateField } from '../../ui/inputs';
import { useText } from '../../ui/text';
import { words } from '../members/messages';
import { TWO_COLUMNS } from '../members/PersonFields';
import { eventLabels, messages, periodLabels, privilegeLabels } from './messages';

interface ExpiryCalculatorProps {
  kind: ExpirationKind;
  birthDate: LocalDate | null | undefined;
  onSuggest: (validThrough: LocalDate) => void;
}

const dateOrNull = (text: string): LocalDate | null => (isLocalDate(text) ? text : null);

/** Fills in an expiry date from the event that it follows. */
export function ExpiryCalculator({ kind, birthDate, onSuggest }: ExpiryCalculatorProps): ReactNode {
  const t = useText();
  const [facts, setFacts] = useState({
    event: '',
    birthDate: birthDate ?? '',
    courseDate: '',
    privilege: 'PRIVATE' as MedicalPrivilege,
  });

  function change(changes: Partial<typeof facts>): void {
    const next = { ...facts, ...changes };
    setFacts(next);
    const medical = {
      privilege: next.privilege,
      birthDate: dateOrNull(next.birthDate),
      courseDate: dateOrNull(next.courseDate),
    };
    if (isLocalDate(next.event)) onSuggest(suggestExpiry(kind, next.event, medical));
  }

  return (
    <Paper bg="var(--canvas)" p="sm" mt="xs">
      <SimpleGrid cols={TWO_COLUMNS}>
        <DateField
          label={t(eventLabels[kind])}
          description={t(periodLabels[kind])}
          value={facts.event}
          onChange={(event) => change({ event })}
          autoFocus
        />
        {kind === 'MEDICAL' && (
          <>
            {facts.privilege === 'BASIC_MED' ? (
              <DateField
                label={t(messages.courseDate)}
                value={facts.courseDate}
                onChange={(courseDate) => change({ courseDate })}
              />
            ) : (
              <DateField
                label={t(words.birthDate)}
                description={t(messages.birthDateHint)}
                value={facts.birthDate}
                onChange={(date) => change({ birthDate: date })}
              />
            )}
            <NativeSelect
              label={t(messages.privilege)}
              data={MEDICAL_PRIVILEGES.map((value) => ({ value, label: t(privilegeLabels[value]) }))}
              value={facts.privilege}
              onChange={(event) => change({ privilege: event.currentTarget.value as MedicalPrivilege })}
            />
          </>
        )}
      </SimpleGrid>
    </Paper>
  );
}
