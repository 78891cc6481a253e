import { Button, Stack } from '@mantine/core';
import { IconExternalLink, IconFileTypePdf } from '@tabler/icons-react';
import { use, type ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { fileMessages } from '../../../server/shared/files';
import { AttemptContext } from '../../ui/Boundary';
import { EmptyState } from '../../ui/EmptyState';
import { useText } from '../../ui/text';
import type { FilePreviewQuery } from './__generated__/FilePreviewQuery.graphql';
import classes from './files.module.css';
import { messages } from './messages';
import { reachableUrl } from './transfer';

/** A link expires, so it is asked for when the file is opened, not when its list is drawn. */
export function FilePreview({ id, name }: { id: string; name: string }): ReactNode {
  const t = useText();
  const { node } = useLazyLoadQuery<FilePreviewQuery>(
    graphql`
      query FilePreviewQuery($id: ID!) {
        node(id: $id) {
          ... on File {
            url
            contentType
          }
        }
      }
    `,
    { id },
    { fetchPolicy: 'network-only', fetchKey: use(AttemptContext) },
  );
  if (!node?.url) return <EmptyState title={t(fileMessages.notFound, { file: name })} />;
  const url = reachableUrl(node.url);
  const pdf = navigator.pdfViewerEnabled ? (
    <iframe className={classes.document} src={url} title={name} />
  ) : (
    <EmptyState icon={IconFileTypePdf} title={name} hint={t(messages.noViewer)} />
  );
  return (
    <Stack gap="sm">
      {node.contentType === 'application/pdf' ? pdf : <img className={classes.picture} src={url} alt={name} />}
      <Button
        component="a"
        href={url}
        target="_blank"
        rel="noreferrer"
        variant="default"
        leftSection={<IconExternalLink size={16} />}
      >
        {t(messages.open)}
      </Button>
    </Stack>
  );
}
