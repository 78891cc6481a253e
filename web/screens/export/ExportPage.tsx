import { Group, SimpleGrid, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { addMonths, monthOf } from '../../../server/shared/calendar';
import { DATASET_NAMES, DATED_DATASETS } from '../../../server/shared/exports';
import { DownloadButton } from '../../app/DownloadButton';
import { useViewer } from '../../app/viewer';
import { LogbookExport } from '../../features/exports/LogbookExport';
import { PersonSelect } from '../../features/people/PersonSelect';
import { DateField } from '../../ui/inputs';
import { MonthNav } from '../../ui/MonthNav';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import { DatasetButtons } from './DatasetButtons';
import { messages } from './messages';

const UNDATED_DATASETS = DATASET_NAMES.filter((name) => !DATED_DATASETS.includes(name));

export function ExportPage(): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const thisMonth = monthOf(viewer.today);
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');
  const [month, setMonth] = useState(addMonths(thisMonth, -1));
  const [personId, setPersonId] = useState<string | null>(null);
  const backwards = to !== '' && to < from;
  const exportsAll = viewer.can('data.exportAll');

  return (
    <Page
      title={t(messages.title)}
      subtitle={t(messages.subtitle)}
      actions={
        exportsAll && (
          <DownloadButton variant="filled" path="/data/export/everything">
            {t(messages.everything)}
          </DownloadButton>
        )
      }
    >
      <Section title={t(messages.activity)} description={t(messages.activityHint)}>
        <Stack>
          <SimpleGrid cols={{ base: 2, lg: 4 }} spacing="xs">
            <DateField label={t(messages.from)} value={from} onChange={setFrom} />
            <DateField label={t(messages.to)} value={to} onChange={setTo} error={backwards && t(messages.backwards)} />
          </SimpleGrid>
          <DatasetButtons
            names={DATED_DATASETS}
            period={{ ...(from && { from }), ...(to && { to }) }}
            disabled={backwards}
          />
        </Stack>
      </Section>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Section title={t(messages.quickBooks)} description={t(messages.quickBooksHint)}>
          <Group>
            <MonthNav value={month} max={thisMonth} onChange={setMonth} />
            <DownloadButton path={`/data/export/quickbooks?month=${month}`}>{t(messages.invoices)}</DownloadButton>
          </Group>
        </Section>
        <Section title={t(messages.logbook)} description={t(messages.logbookHint)}>
          <Group align="flex-end">
            <PersonSelect
              kind="pilot"
              label={t(messages.pilot)}
              value={personId}
              onChange={setPersonId}
              flex="1 1 200px"
            />
            <LogbookExport personId={personId ?? ''} disabled={!personId} />
          </Group>
        </Section>
      </SimpleGrid>
      {exportsAll && (
        <Section title={t(messages.records)}>
          <DatasetButtons names={UNDATED_DATASETS} />
        </Section>
      )}
    </Page>
  );
}
