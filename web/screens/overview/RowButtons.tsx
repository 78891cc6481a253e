import { Button, Group } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ArchiveButton } from '../../features/members/ArchiveButton';
import { words } from '../../features/members/messages';
import { useText } from '../../ui/text';

interface RowButtonsProps extends Pick<ComponentProps<typeof ArchiveButton>, 'kind' | 'item'> {
  /** The item's page in the directory. */
  path: string;
  hasBilling?: boolean;
  canArchive: boolean;
}

const LOOK = { size: 'compact-sm', variant: 'subtle' } as const;

export function RowButtons({ path, hasBilling = true, canArchive, kind, item }: RowButtonsProps): ReactNode {
  const t = useText();
  return (
    <Group gap={2} justify="flex-end" wrap="nowrap">
      {hasBilling && (
        <Button component={Link} to={`${path}/billing`} {...LOOK}>
          {t(words.billing)}
        </Button>
      )}
      <Button component={Link} to={`${path}/profile`} {...LOOK}>
        {t(words.profile)}
      </Button>
      {canArchive && <ArchiveButton kind={kind} item={item} {...LOOK} color="gray" />}
    </Group>
  );
}
