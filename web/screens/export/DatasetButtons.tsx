import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { datasetLabels, EXPORT_FORMATS, type DatasetName } from '../../../server/shared/exports';
import { download } from '../../app/download';
import { DownloadMenu } from '../../features/exports/DownloadMenu';
import { useText } from '../../ui/text';

interface DatasetButtonsProps {
  names: readonly DatasetName[];
  period?: { from?: string; to?: string };
  disabled?: boolean;
}

export function DatasetButtons({ names, period, disabled }: DatasetButtonsProps): ReactNode {
  const t = useText();
  return (
    <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }} spacing="xs">
      {names.map((name) => (
        <DownloadMenu
          key={name}
          justify="flex-start"
          disabled={disabled}
          formats={EXPORT_FORMATS}
          onChoose={(format) => download(`/data/export/${name}?${new URLSearchParams({ ...period, format })}`)}
        >
          {t(datasetLabels[name])}
        </DownloadMenu>
      ))}
    </SimpleGrid>
  );
}
