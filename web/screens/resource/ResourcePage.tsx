import { Accordion, Group, Stack, Text } from '@mantine/core';
import { IconBook2, IconCertificate, IconPlane, IconPlaneDeparture, type TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import { RESOURCE_FILE_LIMITS } from '../../../server/shared/files';
import type { ResourceGroup } from '../../../server/shared/resources';
import { useAction } from '../../app/forms/useAction';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { useRefreshScreen } from '../../app/routing/useRefreshScreen';
import { useViewer } from '../../app/viewer';
import { FileList } from '../../features/files/FileList';
import { FileUploadForm } from '../../features/files/FileUploadForm';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { ResourcePageAddMutation } from './__generated__/ResourcePageAddMutation.graphql';
import type { ResourcePageQuery } from './__generated__/ResourcePageQuery.graphql';
import { groupLabels, messages } from './messages';

const ICONS: Record<ResourceGroup, TablerIcon> = {
  CHECKRIDE: IconCertificate,
  EBOOK_AND_TEST_BANK: IconBook2,
  PRE_SOLO: IconPlaneDeparture,
  SPECIFIC_AIRCRAFT: IconPlane,
};

type Folder = NonNullable<ResourcePageQuery['response']['resourceFolders']>[number];

function FolderItem({ folder: { group, files } }: { folder: Folder }): ReactNode {
  const t = useText();
  const edits = useViewer().can('resources.edit');
  const refresh = useRefreshScreen();
  const [add] = useAction<ResourcePageAddMutation>(graphql`
    mutation ResourcePageAddMutation($input: ResourceFilesAddInput!) {
      resourceFilesAdd(input: $input) {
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
  const Icon = ICONS[group];
  return (
    <Section flush>
      <Accordion.Item value={group} bd={0}>
        <Accordion.Control icon={<Icon size={20} stroke={1.6} color="var(--accent)" aria-hidden />} mih={52}>
          <Group component="span" justify="space-between" pr="sm">
            <Text span fw={600}>
              {t(groupLabels[group])}
            </Text>
            <Text span size="sm" c="dimmed">
              {t(messages.count, { count: files.length })}
            </Text>
          </Group>
        </Accordion.Control>
        <Accordion.Panel>
          <Stack gap="sm">
            <FileList files={files} onDeleted={refresh} />
            {edits ? (
              <FileUploadForm
                limits={RESOURCE_FILE_LIMITS}
                existingNames={files.map(({ name }) => name)}
                declare={async (declared) => (await add({ input: { group, files: declared } }))?.uploads}
                onUploaded={refresh}
              />
            ) : (
              files.length === 0 && (
                <Text size="sm" c="dimmed">
                  {t(messages.empty)}
                </Text>
              )
            )}
          </Stack>
        </Accordion.Panel>
      </Accordion.Item>
    </Section>
  );
}

export function ResourcePage({ queryRef }: ScreenProps<ResourcePageQuery>): ReactNode {
  const t = useText();
  const { school } = useViewer();
  const { resourceFolders } = usePreloadedQuery<ResourcePageQuery>(
    graphql`
      query ResourcePageQuery {
        resourceFolders {
          group
          files {
            name
            ...FileList_files
          }
        }
      }
    `,
    queryRef,
  );
  return (
    <Page title={t(messages.title)} subtitle={t(messages.subtitle, { school: school.name })} width="narrow">
      <Accordion multiple order={2} keepMountedMode="display-none">
        <Stack gap="xs">
          {resourceFolders?.map((folder) => (
            <FolderItem key={folder.group} folder={folder} />
          ))}
        </Stack>
      </Accordion>
    </Page>
  );
}
