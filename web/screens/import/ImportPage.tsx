import { Chip, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { IMPORT_KINDS, importKindLabels } from '../../../server/shared/imports';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/text';
import { ImportForm } from './ImportForm';
import { messages } from './messages';

export function ImportPage(): ReactNode {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const kind = IMPORT_KINDS.find((each) => each === search.get('kind')) ?? 'people';
  return (
    <Page title={t(messages.title)} subtitle={t(messages.subtitle)}>
      <Chip.Group multiple={false} value={kind} onChange={(chosen) => setSearch({ kind: chosen }, { replace: true })}>
        <Group gap="xs" role="radiogroup" aria-label={t(messages.what)}>
          {IMPORT_KINDS.map((each) => (
            <Chip key={each} name="kind" value={each} variant="outline">
              {t(importKindLabels[each])}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
      <ImportForm key={kind} kind={kind} />
    </Page>
  );
}
