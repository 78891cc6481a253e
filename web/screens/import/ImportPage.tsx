import { NativeSelect, SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { IMPORT_KINDS, importKindLabels } from '../../../server/shared/imports';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/text';
import { useIsPhone } from '../../ui/useIsPhone';
import { ImportForm } from './ImportForm';
import { messages } from './messages';

export function ImportPage(): ReactNode {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const kind = IMPORT_KINDS.find((each) => each === search.get('kind')) ?? 'people';
  const isPhone = useIsPhone();
  const choose = (chosen: string): void => setSearch({ kind: chosen }, { replace: true });
  const choice = {
    'aria-label': t(messages.what),
    value: kind,
    data: IMPORT_KINDS.map((each) => ({ value: each, label: t(importKindLabels[each]) })),
  };
  return (
    <Page title={t(messages.title)} subtitle={t(messages.subtitle)}>
      {isPhone ? (
        <NativeSelect {...choice} onChange={(event) => choose(event.currentTarget.value)} />
      ) : (
        <SegmentedControl {...choice} onChange={choose} />
      )}
      <ImportForm key={kind} kind={kind} />
    </Page>
  );
}
