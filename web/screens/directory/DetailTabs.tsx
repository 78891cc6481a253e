import type { ReactNode } from 'react';
import { useMatch, useNavigate, useParams } from 'react-router-dom';
import type { Message } from '../../../server/shared/messages';
import { PageTabs } from '../../features/members/PageTabs';
import { useText } from '../../ui/text';
import { messages } from './messages';

export interface DetailTab {
  value: 'profile' | 'billing' | 'payment' | 'schedule';
  label: Message;
  content: ReactNode;
}

interface DetailTabsProps {
  /** The page's address without a tab. */
  path: string;
  /** The profile comes first. A `false` leaves a tab out. */
  tabs: readonly [DetailTab, ...(DetailTab | false)[]];
  initial?: DetailTab['value'];
}

/** Under /profile there is only the first tab. */
export function DetailTabs({ path, tabs, initial = 'profile' }: DetailTabsProps): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { tab } = useParams();
  const shown = useMatch('/profile/*') ? [tabs[0]] : tabs.filter((entry) => entry !== false);
  const named = (name: string | undefined): DetailTab | undefined => shown.find(({ value }) => value === name);
  const current = named(tab) ?? named(initial) ?? tabs[0];
  return (
    <PageTabs
      label={t(messages.sections)}
      tabs={shown.map(({ value, label }) => ({ value, label: t(label) }))}
      value={current.value}
      onChange={(value) => void navigate(`${path}/${value}`, { replace: true })}
    >
      {current.content}
    </PageTabs>
  );
}
