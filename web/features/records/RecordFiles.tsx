import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { RECORD_FILE_LIMITS } from '../../../server/shared/files';
import { useAction } from '../../app/forms/useAction';
import { useText } from '../../ui/text';
import { FileList } from '../files/FileList';
import { FileUploadForm } from '../files/FileUploadForm';
import type { RecordFiles_item$key } from './__generated__/RecordFiles_item.graphql';
import type { RecordFilesAddInput, RecordFilesAddMutation } from './__generated__/RecordFilesAddMutation.graphql';
import { messages } from './messages';

const fragment = graphql`
  fragment RecordFiles_item on RecordItem {
    mustBeRetained
    files {
      name
      ...FileList_files
    }
  }
`;

const mutation = graphql`
  mutation RecordFilesAddMutation($input: RecordFilesAddInput!) {
    recordFilesAdd(input: $input) {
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
`;

interface RecordFilesProps {
  item: RecordFiles_item$key;
  address: Omit<RecordFilesAddInput, 'files'>;
  canUpload: boolean;
  onChanged: () => Promise<void>;
}

export function RecordFiles({ item, address, canUpload, onChanged }: RecordFilesProps): ReactNode {
  const t = useText();
  const { files, mustBeRetained } = useFragment(fragment, item);
  const [declare] = useAction<RecordFilesAddMutation>(mutation);
  if (files.length === 0 && !canUpload)
    return (
      <Text size="sm" c="dimmed">
        {t(messages.noFiles)}
      </Text>
    );
  return (
    <>
      <FileList files={files} onDeleted={onChanged} deleteWarning={mustBeRetained ? t(messages.retain) : undefined} />
      {canUpload && (
        <FileUploadForm
          limits={RECORD_FILE_LIMITS}
          existingNames={files.map(({ name }) => name)}
          declare={async (declared) => (await declare({ input: { ...address, files: declared } }))?.uploads}
          onUploaded={onChanged}
        />
      )}
    </>
  );
}
