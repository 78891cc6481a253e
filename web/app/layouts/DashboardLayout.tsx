import { useMediaQuery } from '@mantine/hooks';
import { IconChevronRight } from '@tabler/icons-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Link, Outlet, useLocation } from 'react-router-dom';
import { SearchButton } from '../../features/search/SearchButton';
import { Brand } from '../../ui/Brand';
import { useText } from '../../ui/text';
import { messages } from '../messages';
import { NAMED_GROUPS, navigationFor, type NavigationLink } from '../routing/screens';
import { HOME_PATH } from '../session';
import { useViewer } from '../viewer';
import { ConnectionBanner } from './ConnectionBanner';
import classes from './DashboardLayout.module.css';
import { UserMenu } from './UserMenu';

/** The entry whose path is the longest start of the address. */
function currentOf(links: NavigationLink[], pathname: string): NavigationLink | undefined {
  return links.filter(({ to }) => `${pathname}/`.startsWith(`${to}/`)).sort((a, b) => b.to.length - a.to.length)[0];
}

/** Not by `scrollIntoView`, which would also move the place that the Tab key starts from. */
function reveal(link: HTMLElement | null): void {
  const rail = link?.closest('nav');
  if (link && rail)
    rail.scrollTop += Math.max(0, link.getBoundingClientRect().bottom - rail.getBoundingClientRect().bottom);
}

export function DashboardLayout(): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const hasRail = useMediaQuery('(min-width: 62em)', true, { getInitialValueInEffect: false });
  const links = navigationFor(viewer);
  const current = currentOf(links, useLocation().pathname);
  const currentLink = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => reveal(currentLink.current), [current?.to, hasRail]);

  const linksIn = (group: NavigationLink['group']): ReactNode[] =>
    links
      .filter((link) => link.group === group)
      .map((link) => (
        <Link
          key={link.to}
          to={link.to}
          className={classes.link}
          {...(link === current && { 'aria-current': 'page', ref: currentLink })}
        >
          <link.icon size={hasRail ? 17 : 22} stroke={1.7} aria-hidden />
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
        {hasRail && (
          <>
            <nav className={classes.railLinks} aria-label={t(messages.navigation)}>
              {linksIn('main')}
              {NAMED_GROUPS.filter((group) => links.some((link) => link.group === group)).map((group) => (
                // Setup is seldom needed, and with it an admin's rail would not fit a laptop's screen.
                <details key={group} open={group !== 'setup' || current?.group === group}>
                  <summary className={classes.groupName}>
                    {t(messages[group])}
                    <IconChevronRight size={12} aria-hidden />
                  </summary>
                  {linksIn(group)}
                </details>
              ))}
            </nav>
            <UserMenu links={links} />
          </>
        )}
      </header>
      <main id="content" className={classes.content} tabIndex={-1}>
        <ConnectionBanner />
        <Outlet />
      </main>
      {!hasRail && (
        <nav className={classes.bottom} aria-label={t(messages.navigation)}>
          {linksIn('main')}
          <UserMenu links={links} atBottom />
        </nav>
      )}
    </div>
  );
}
