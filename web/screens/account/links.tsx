import { IconChevronRight, type TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Message } from '../../../server/shared/messages';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import classes from './Home.module.css';

interface HomeLink {
  to: string;
  label: Message;
  icon: TablerIcon;
  detail?: string;
}

/** A `false` in place of a link leaves it out. */
type Links = readonly (HomeLink | false)[];

const shown = (links: Links): HomeLink[] => links.filter((link) => link !== false);

export function Shortcuts({ title, links }: { title: Message; links: Links }): ReactNode {
  const t = useText();
  return (
    <nav aria-label={t(title)}>
      <h2 className={classes.groupName}>{t(title)}</h2>
      <div className={classes.tiles}>
        {shown(links).map(({ to, label, icon: Icon }) => (
          <Link key={to} to={to} className={classes.tile}>
            <Icon size={18} stroke={1.7} color="var(--accent)" aria-hidden />
            {t(label)}
          </Link>
        ))}
      </div>
    </nav>
  );
}

export function LinkMenu({ links }: { links: Links }): ReactNode {
  const t = useText();
  return (
    <Section flush>
      <ul className={classes.list}>
        {shown(links).map(({ to, label, icon: Icon, detail }) => (
          <li key={to}>
            <Link to={to} className={classes.row}>
              <Icon size={19} stroke={1.7} color="var(--accent)" aria-hidden />
              {t(label)}
              <span className={classes.aside}>{detail}</span>
              <IconChevronRight size={15} color="var(--mantine-color-dimmed)" aria-hidden />
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
