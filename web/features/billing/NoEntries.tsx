import { IconReceipt } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { billingLabels } from '../../../server/shared/billing';
import { EmptyState } from '../../ui/EmptyState';
import { useText } from '../../ui/text';
import { messages } from './messages';

export function NoEntries(): ReactNode {
  const t = useText();
  return <EmptyState icon={IconReceipt} title={t(billingLabels.nothingInPeriod)} hint={t(messages.emptyHint)} />;
}
