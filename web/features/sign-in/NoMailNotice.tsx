import { Alert } from '@mantine/core';
import { IconMailOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useText } from '../../ui/text';
import type { NoMailNotice_options$key } from './__generated__/NoMailNotice_options.graphql';
import { messages } from './messages';

const fragment = graphql`
  fragment NoMailNotice_options on SignInOptions {
    canMail
    schools {
      code
      usesPool
    }
  }
`;

/** Says that no code can be mailed before the form is filled in, not after. A user pool sends its own mail. */
export function NoMailNotice({ options, school }: { options: NoMailNotice_options$key; school: string }): ReactNode {
  const t = useText();
  const { canMail, schools } = useFragment(fragment, options);
  if (canMail || schools.some(({ code, usesPool }) => usesPool && code === school)) return null;
  return (
    <Alert icon={<IconMailOff size={18} />} role="note">
      {t(messages.noMail)}
    </Alert>
  );
}
