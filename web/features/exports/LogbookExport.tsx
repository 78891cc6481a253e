import type { ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { LOGBOOK_FORMATS } from '../../../server/shared/exports';
import { download } from '../../app/download';
import { useText } from '../../ui/text';
import { DownloadMenu } from './DownloadMenu';
import { messages } from './messages';

export function LogbookExport({ personId, ...button }: ButtonProps & { personId: string }): ReactNode {
  const t = useText();
  return (
    <DownloadMenu
      formats={LOGBOOK_FORMATS}
      onChoose={(format) => download(`/data/export/logbook?${new URLSearchParams({ id: personId, format })}`)}
      {...button}
    >
      {t(messages.logbook)}
    </DownloadMenu>
  );
}
