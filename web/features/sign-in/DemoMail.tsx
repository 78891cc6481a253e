import { Alert } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { Boundary } from '../../ui/Boundary';
import { useText } from '../../ui/text';
import type { DemoMailOptionsQuery } from './__generated__/DemoMailOptionsQuery.graphql';
import type { DemoMailQuery } from './__generated__/DemoMailQuery.graphql';
import { messages } from './messages';

const optionsQuery = graphql`
  query DemoMailOptionsQuery {
    signInOptions {
      isDemo
    }
  }
`;

// A document of its own, since no other server would accept it.
const mailQuery = graphql`
  query DemoMailQuery($to: String!) {
    demoMail(to: $to)
  }
`;

interface DemoMailProps {
  to: string;
  /** It is read again when this changes. */
  sentAt: number;
}

function Mail({ to, sentAt }: DemoMailProps): ReactNode {
  const t = useText();
  const { demoMail } = useLazyLoadQuery<DemoMailQuery>(
    mailQuery,
    { to },
    { fetchPolicy: 'network-only', fetchKey: sentAt },
  );
  return (
    demoMail && (
      <Alert icon={<IconMail size={18} />} title={t(messages.demoMail)} role="note">
        {demoMail}
      </Alert>
    )
  );
}

function MailIfDemo(props: DemoMailProps): ReactNode {
  return useLazyLoadQuery<DemoMailOptionsQuery>(optionsQuery, {}).signInOptions.isDemo && <Mail {...props} />;
}

/** In the demo, shows the code that would have been mailed. Elsewhere it shows nothing. */
export function DemoMail(props: DemoMailProps): ReactNode {
  return (
    <Boundary fallback={null}>
      <MailIfDemo {...props} />
    </Boundary>
  );
}
