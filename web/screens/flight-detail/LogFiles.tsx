import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { ATTACHMENT_LIMITS } from '../../../server/shared/files';
import { useAction } from '../../app/forms/useAction';
import { useRefreshScreen } from '../../app/routing/useRefreshScreen';
import { FileList } from '../../features/files/FileList';
import { FileUploadForm } from '../../features/files/FileUploadForm';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { LogFiles_flight$key } from './__generated__/LogFiles_flight.graphql';
import type { LogFilesAttachMutation } from './__generated__/LogFilesAttachMutation.graphql';
import { messages } from './messages';

export const FILES_ID = 'log-files';

export function LogFiles({ flight: flightRef }: { flight: LogFiles_flight$key }): ReactNode {
  const t = useText();
  const refresh = useRefreshScreen();
  const { id, files, evidencePending, viewerCanAttachFiles } = useFragment(
    graphql`
      fragment LogFiles_flight on Flight {
        id
        evidencePending
        viewerCanAttachFiles
        files {
          name
          ...FileList_files
        }
      }
    `,
    flightRef,
  );
  const [attach] = useAction<LogFilesAttachMutation>(graphql`
    mutation LogFilesAttachMutation($input: FlightFilesAttachInput!) {
      flightFilesAttach(input: $input) {
        uploads {
          id
          name
          url
        }
        userErrors {
          code
          field
          message
        }
      }
    }
  `);

  if (files.length === 0 && !viewerCanAttachFiles) return null;
  return (
    <div id={FILES_ID} tabIndex={-1} style={{ outline: 'none' }}>
      <Section title={t(messages.files)} description={evidencePending && t(messages.evidencePending)}>
        <Stack gap="xs">
          <FileList files={files} onDeleted={refresh} />
          {viewerCanAttachFiles && (
            <FileUploadForm
              limits={ATTACHMENT_LIMITS}
              existingNames={files.map(({ name }) => name)}
              declare={async (declared) => (await attach({ input: { id, files: declared } }))?.uploads}
              onUploaded={refresh}
            />
          )}
        </Stack>
      </Section>
    </div>
  );
}
