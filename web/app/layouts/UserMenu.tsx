import { Menu, Text, UnstyledButton, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconLanguage, IconLogout, IconMoon, IconSelector, IconSun, IconUserCircle } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { roleLabels } from '../../../server/shared/labels';
import { Boundary } from '../../ui/Boundary';
import { useLanguageToggle } from '../../ui/language';
import { notify } from '../../ui/notify';
import { useText } from '../../ui/text';
import { messages } from '../messages';
import { NAMED_GROUPS, type NavigationLink } from '../routing/screens';
import { signOut } from '../session';
import { useViewer } from '../viewer';
import classes from './DashboardLayout.module.css';
import { SchoolSwitcher } from './SchoolSwitcher';

const initialsOf = (name: string): string =>
  name
    .split(/\s+/, 2)
    .map(([first]) => first)
    .join('');

interface UserMenuProps {
  links: NavigationLink[];
  /** In the bottom navigation, it also holds the entries that the side rail would. */
  atBottom?: boolean;
}

export function UserMenu({ links, atBottom }: UserMenuProps): ReactNode {
  const t = useText();
  const { name, role } = useViewer();
  const language = useLanguageToggle();
  const { setColorScheme } = useMantineColorScheme();
  const isDark = useComputedColorScheme() === 'dark';
  const ThemeIcon = isDark ? IconSun : IconMoon;
  const groups = atBottom ? NAMED_GROUPS.filter((name) => links.some(({ group }) => group === name)) : [];
  const itemsIn = (name: NavigationLink['group']): ReactNode[] =>
    links
      .filter(({ group }) => group === name)
      .map((link) => (
        <Menu.Item key={link.to} component={Link} to={link.to} leftSection={<link.icon size={16} aria-hidden />}>
          {t(link.label)}
        </Menu.Item>
      ));

  return (
    <Menu
      position={atBottom ? 'top-end' : 'top-start'}
      width={atBottom ? 'min(374px, 100vw - 16px)' : 'target'}
      withInitialFocusPlaceholder={false}
      withinPortal={false}
    >
      <Menu.Target>
        <UnstyledButton className={atBottom ? classes.link : classes.user} aria-label={t(messages.userMenu, { name })}>
          {atBottom ? (
            <>
              <IconUserCircle size={22} stroke={1.7} aria-hidden />
              {t(messages.user)}
            </>
          ) : (
            <>
              <span className={classes.avatar}>{initialsOf(name)}</span>
              <Text span flex={1} miw={0}>
                <Text span display="block" size="sm" fw={550} truncate>
                  {name}
                </Text>
                <Text span display="block" size="xs" opacity={0.75}>
                  {t(roleLabels[role])}
                </Text>
              </Text>
              <IconSelector size={15} aria-hidden />
            </>
          )}
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown className={classes.menu}>
        {atBottom && <Menu.Label>{`${name} · ${t(roleLabels[role])}`}</Menu.Label>}
        <Boundary fallback={null}>
          <SchoolSwitcher />
        </Boundary>
        {groups.map((name) => (
          <Fragment key={name}>
            <div role="group" aria-label={t(messages[name])} className={classes.menuGroup}>
              {itemsIn(name)}
            </div>
            <Menu.Divider />
          </Fragment>
        ))}
        <div className={atBottom ? classes.menuGroup : undefined}>
          {itemsIn('user')}
          <Menu.Item leftSection={<IconLanguage size={16} aria-hidden />} onClick={language.toggle}>
            {language.label}
          </Menu.Item>
          <Menu.Item
            leftSection={<ThemeIcon size={16} aria-hidden />}
            onClick={() => setColorScheme(isDark ? 'light' : 'dark')}
          >
            {t(isDark ? messages.lightTheme : messages.darkTheme)}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconLogout size={16} aria-hidden />}
            onClick={() => void signOut().catch(notify.failure)}
          >
            {t(messages.signOut)}
          </Menu.Item>
        </div>
      </Menu.Dropdown>
    </Menu>
  );
}
