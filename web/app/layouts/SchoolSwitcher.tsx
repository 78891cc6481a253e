import { Menu } from '@mantine/core';
import { IconArrowsExchange } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import { placeName } from '../../../server/shared/schools';
import { useLocale, useText } from '../../ui/text';
import { useAction } from '../forms/useAction';
import { messages } from '../messages';
import { preferSchool } from '../preferredSchool';
import { HOME_PATH, startSession } from '../session';
import type { SchoolSwitcherMutation } from './__generated__/SchoolSwitcherMutation.graphql';
import type { SchoolSwitcherQuery } from './__generated__/SchoolSwitcherQuery.graphql';

const query = graphql`
  query SchoolSwitcherQuery {
    viewer {
      account {
        memberships {
          schoolCode
          schoolName
          isCurrent
        }
      }
    }
  }
`;

const mutation = graphql`
  mutation SchoolSwitcherMutation($input: SchoolSwitchInput!) {
    schoolSwitch(input: $input) {
      accessToken
      userErrors {
        code
        field
        message
      }
    }
  }
`;

/** The user menu's entry for each other school that the viewer belongs to. */
export function SchoolSwitcher(): ReactNode {
  const t = useText();
  const locale = useLocale();
  const { viewer } = useLazyLoadQuery<SchoolSwitcherQuery>(query, {});
  const [send] = useAction<SchoolSwitcherMutation>(mutation);

  async function switchTo(school: string): Promise<void> {
    const switched = await send({ input: { school } });
    if (!switched) return;
    preferSchool(school);
    startSession(switched.accessToken, HOME_PATH);
  }

  return viewer?.account?.memberships
    .filter(({ isCurrent }) => !isCurrent)
    .map(({ schoolCode, schoolName }) => (
      <Menu.Item
        key={schoolCode}
        leftSection={<IconArrowsExchange size={16} aria-hidden />}
        onClick={() => void switchTo(schoolCode)}
      >
        {t(messages.switchTo, { school: placeName(schoolName, locale) })}
      </Menu.Item>
    ));
}
