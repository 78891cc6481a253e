import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useViewer } from '../../app/viewer';
import type { AlertBanner_query$key } from '../../features/alerts/__generated__/AlertBanner_query.graphql';
import { AlertBanner } from '../../features/alerts/AlertBanner';
import { words } from '../../features/members/messages';
import { detailPath } from '../../features/members/paths';
import { PersonSelect } from '../../features/people/PersonSelect';
import { useText } from '../../ui/text';

/** What the directory and an instructor's home both open with. */
export function StaffHeader({ alerts }: { alerts: AlertBanner_query$key }): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const navigate = useNavigate();
  return (
    <>
      <AlertBanner query={alerts} />
      <PersonSelect
        kind="student"
        value={null}
        onChange={(id) => id && void navigate(detailPath(viewer, 'student', id))}
        aria-label={t(words.findStudent)}
        placeholder={t(words.findStudent)}
        leftSection={<IconSearch size={17} aria-hidden />}
        size="md"
      />
    </>
  );
}
