import type { ReactNode } from 'react';
import { useViewer } from '../../app/viewer';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/text';
import { messages } from './messages';

export function AccountPage(): ReactNode {
  const t = useText();
  const { name } = useViewer();
  return <Page title={t(messages.home)} heading={t(messages.welcome, { name })} />;
}
