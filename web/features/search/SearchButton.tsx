import { UnstyledButton } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useText } from '../../ui/text';
import { messages } from './messages';
import classes from './SearchButton.module.css';

const SearchDialog = lazy(async () => ({ default: (await import('./SearchDialog')).SearchDialog }));

/** The dialog's code loads the first time it is asked for. */
export function SearchButton(): ReactNode {
  const t = useText();
  const [timesAsked, setTimesAsked] = useState(0);
  const open = (): void => setTimesAsked((count) => count + 1);
  useHotkeys([['mod+K', open]], []);
  return (
    <>
      <UnstyledButton className={classes.button} onClick={open} aria-keyshortcuts="Control+K Meta+K">
        <IconSearch size={17} stroke={1.7} aria-hidden />
        {t(messages.search)}
        <kbd aria-hidden>{t(messages.shortcut)}</kbd>
      </UnstyledButton>
      <Suspense>{timesAsked > 0 && <SearchDialog timesAsked={timesAsked} />}</Suspense>
    </>
  );
}
