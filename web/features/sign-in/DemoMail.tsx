import { Alert, Anchor } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { Boundary } from '../../ui/Boundary';
import { useText } from '../../ui/text';
import type { DemoMailQuery } from './__generated__/DemoMailQuery.graphql';
import { messages } from './messages';

const query = graphql`
  query DemoMailQuery {
    signInOptions {
      isDemo
    }
  }
`;

function Note(): ReactNode {
  const t = useText();
  if (!useLazyLoadQuery<DemoMailQuery>(query, {}).signInOptions.isDemo) return null;
  return (
    <Alert icon={<IconMail size={18} />} role="note">
      <Anchor href="/demo/mail" target="_blank" inherit underline="always">
        {t(messages.demoMail)}
      </Anchor>
    </Alert>
  );
}

/** In the demo, says where to find the code that would have been mailed. Elsewhere it shows nothing. */
export function DemoMail(): ReactNode {
  return (
    <Boundary fallback={null}>
      <Note />
    </Boundary>
  );
}
