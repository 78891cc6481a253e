import { IconSearchOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Message } from '../../../server/shared/messages';
import { EmptyState } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import { messages, words } from './messages';

export function NotFound({ title = words.personNotFound }: { title?: Message }): ReactNode {
  const t = useText();
  return (
    <Page title={t(messages.unknown)} back={{ to: '/account', label: t(words.home) }}>
      <Section>
        <EmptyState icon={IconSearchOff} title={t(title)} hint={t(words.notFoundHint)} />
      </Section>
    </Page>
  );
}
