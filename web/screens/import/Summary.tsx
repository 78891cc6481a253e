import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormattedNumber } from 'react-intl';
import type { ImportReport, LogbookTotals } from '../../../server/shared/imports';
import { Fact, Facts } from '../../ui/Facts';
import { NO_VALUE, useFormat } from '../../ui/format';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import { messages, totalLabels } from './messages';

interface SummaryProps {
  report: ImportReport;
  saved: boolean;
  busy: boolean;
  onImport: () => void;
}

export function Summary({ report, saved, busy, onImport }: SummaryProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const { added, skipped, errors, notes, totals } = report;
  const action = !saved && added > 0 && (
    <Button loading={busy} onClick={onImport}>
      {t(messages.importRows, { count: added })}
    </Button>
  );
  return (
    <Section title={t(saved ? messages.imported : messages.preview)} actions={action}>
      <Stack role="status">
        <Facts>
          <Fact label={t(saved ? messages.added : messages.toAdd)} large>
            {errors.length > 0 ? NO_VALUE : <FormattedNumber value={added} />}
          </Fact>
          <Fact label={t(messages.present)} large>
            <FormattedNumber value={skipped} />
          </Fact>
          <Fact label={t(messages.problems)} large>
            <FormattedNumber value={errors.length} />
          </Fact>
        </Facts>
        {totals && (
          <Facts>
            {(Object.keys(totals) as (keyof LogbookTotals)[]).map((name) => (
              <Fact key={name} label={t(totalLabels[name])}>
                {name === 'landings' ? totals[name] : format.hours(totals[name])}
              </Fact>
            ))}
          </Facts>
        )}
        {notes.map((note) => (
          <Text key={note} size="sm" c="dimmed">
            {note}
          </Text>
        ))}
      </Stack>
    </Section>
  );
}
