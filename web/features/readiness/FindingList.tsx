import { Anchor } from '@mantine/core';
import { IconAlertOctagon, IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router-dom';
import { useLocale, useText } from '../../ui/text';
import type { FindingList_findings$key } from './__generated__/FindingList_findings.graphql';
import { levelLabels, messages } from './messages';
import classes from './readiness.module.css';

interface FindingListProps {
  findings: FindingList_findings$key;
  /** In a form, so that following a link does not lose what was typed. */
  linksInNewTab?: boolean;
}

export function FindingList({ findings: key, linksInNewTab }: FindingListProps): ReactNode {
  const t = useText();
  const locale = useLocale();
  const findings = useFragment(
    graphql`
      fragment FindingList_findings on ReadinessFinding @relay(plural: true) {
        level
        en: message(language: "en")
        zh: message(language: "zh")
        fixPath
      }
    `,
    key,
  );
  return (
    <ul className={classes.findings}>
      {findings.map(({ level, fixPath, ...words }, index) => {
        const Icon = level === 'STOP' ? IconAlertOctagon : IconAlertTriangle;
        return (
          <li key={index} data-level={level}>
            <Icon size={16} role="img" aria-label={t(levelLabels[level])} />
            <span>
              {words[locale]}{' '}
              {fixPath && (
                <Anchor
                  component={Link}
                  to={fixPath}
                  target={linksInNewTab ? '_blank' : undefined}
                  inherit
                  underline="always"
                >
                  {t(messages.fix)}
                </Anchor>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
