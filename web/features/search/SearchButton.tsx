import { UnstyledButton } from '@mantine/core';
import { useHotkeys, useWindowEvent } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useText } from '../../ui/text';
import { messages } from './messages';
import classes from './SearchButton.module.css';

const SearchDialog = lazy(async () => ({ default: (await import('./SearchDialog')).SearchDialog }));

/** The dialog's code loads the first time it is asked for. */
export function SearchButton(): ReactNode {
  const t = useText();
  const [timesAsked, setTimesAsked] = useState(0);
  const [typed, setTyped] = useState('');
  const opening = useRef(false);
  function open(): void {
    opening.current = !document.activeElement?.matches('.mantine-Spotlight-search');
    setTyped('');
    setTimesAsked((count) => count + 1);
  }
  // People type on at once, before the dialog has loaded and taken the keyboard.
  useWindowEvent('keydown', (event) => {
    if (event.key === 'Escape') opening.current = false;
    if (!opening.current || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.key.length === 1) flushSync(() => setTyped((text) => text + event.key));
  });
  useHotkeys([['mod+K', open]], []);
  return (
    <>
      <UnstyledButton className={classes.button} onClick={open} aria-keyshortcuts="Control+K Meta+K">
        <IconSearch size={17} stroke={1.7} aria-hidden />
        {t(messages.search)}
        <kbd aria-hidden>{t(messages.shortcut)}</kbd>
      </UnstyledButton>
      <Suspense>
        {timesAsked > 0 && (
          <SearchDialog
            timesAsked={timesAsked}
            typed={typed}
            onTyped={setTyped}
            onReady={() => (opening.current = false)}
          />
        )}
      </Suspense>
    </>
  );
}
