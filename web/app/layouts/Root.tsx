import { Center, Loader } from '@mantine/core';
import type { ReactNode } from 'react';
import { Outlet, ScrollRestoration, useNavigation } from 'react-router-dom';
import { ConfirmDialog } from '../../ui/confirm';
import { common } from '../../ui/messages';
import { useText } from '../../ui/text';
import classes from './Root.module.css';

export function Root(): ReactNode {
  const navigating = useNavigation().state !== 'idle';
  return (
    <>
      {navigating && <div className={classes.progress} aria-busy />}
      <Outlet />
      <ConfirmDialog />
      <ScrollRestoration getKey={({ pathname }) => pathname} />
    </>
  );
}

/** Shown while the session is checked. */
export function Starting(): ReactNode {
  const t = useText();
  return (
    <Center mih="100dvh" className={classes.starting} role="status" aria-busy aria-label={t(common.loading)}>
      <Loader size="sm" />
    </Center>
  );
}
