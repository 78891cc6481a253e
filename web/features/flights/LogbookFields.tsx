import { SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { LOGBOOK_COUNTS, LOGBOOK_FIELDS, LOGBOOK_HOURS } from '../../../server/shared/flights/facts';
import { HoursInput } from '../../ui/inputs';
import { useText } from '../../ui/text';
import { Disclosure } from './Disclosure';
import type { LogForm } from './logForm';
import { logbookLabels, messages } from './messages';

export function LogbookFields({ form }: { form: LogForm }): ReactNode {
  const t = useText();
  const hasError = LOGBOOK_FIELDS.some((name) => form.errors[`logbook.${name}`]);
  const hasContent = LOGBOOK_FIELDS.some((name) => form.values.logbook[name]);
  return (
    <Disclosure title={t(messages.logbook)} hasContent={hasContent} hasError={hasError}>
      <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="sm">
        {LOGBOOK_HOURS.map((name) => (
          <HoursInput key={name} label={t(logbookLabels[name])} {...form.getInputProps(`logbook.${name}`)} />
        ))}
        {LOGBOOK_COUNTS.map((name) => (
          <TextInput
            key={name}
            label={t(logbookLabels[name])}
            inputMode="numeric"
            autoComplete="off"
            {...form.getInputProps(`logbook.${name}`)}
          />
        ))}
      </SimpleGrid>
    </Disclosure>
  );
}
