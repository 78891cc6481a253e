import type { ReactNode } from 'react';
import { Link, Outlet, useLocation } from 'react-router-dom';
import { SearchButton } from '../../features/search/SearchButton';
import { Brand } from '../../ui/Brand';
import { useText } from '../../ui/text';
import { useIsPhone } from '../../ui/useIsPhone';
import { messages } from '../messages';
import { navigationFor, type NavigationLink } from '../routing/screens';
import { HOME_PATH } from '../session';
import { useViewer } from '../viewer';
import { ConnectionBanner } from './ConnectionBanner';
import classes from './DashboardLayout.module.css';
import { UserMenu } from './UserMenu';

/** The entry whose path is the longest start of the address. */
function currentOf(links: NavigationLink[], pathname: string): NavigationLink | undefined {
  return links.filter(({ to }) => `${pathname}/`.startsWith(`${to}/`)).sort((a, b) => b.to.length - a.to.length)[0];
}

export function DashboardLayout(): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const isPhone = useIsPhone();
  const links = navigationFor(viewer);
  const current = currentOf(links, useLocation().pathname);

  const linksIn = (group: NavigationLink['group']): ReactNode[] =>
    links
      .filter((link) => link.group === group)
      .map((link) => (
        <Link key={link.to} to={link.to} className={classes.link} aria-current={link === current ? 'page' : undefined}>
          <link.icon size={isPhone ? 22 : 17} stroke={1.7} aria-hidden />
          {t(link.label)}
        </Link>
      ));

  return (
    <div className={classes.layout}>
      <header className={classes.rail}>
        <a href="#content" className={classes.skip}>
          {t(messages.skipToContent)}
        </a>
        <Link to={HOME_PATH} className={classes.brand}>
          <Brand caption={viewer.school.name} />
        </Link>
        <div className={classes.tools}>
          <SearchButton />
        </div>
        {!isPhone && (
          <>
            <nav className={classes.railLinks} aria-label={t(messages.navigation)}>
              {linksIn('main')}
              {(['operations', 'office'] as const)
                .filter((group) => links.some((link) => link.group === group))
                .map((group) => (
                  <div key={group}>
                    <div className={classes.groupName}>{t(messages[group])}</div>
                    {linksIn(group)}
                  </div>
                ))}
            </nav>
            <UserMenu links={links.filter(({ group }) => group === 'user')} />
          </>
        )}
      </header>
      <main id="content" className={classes.content} tabIndex={-1}>
        <ConnectionBanner />
        <Outlet />
      </main>
      {isPhone && (
        <nav className={classes.bottom} aria-label={t(messages.navigation)}>
          {linksIn('main')}
          <UserMenu links={links.filter(({ group }) => group !== 'main')} />
        </nav>
      )}
    </div>
  );
}
