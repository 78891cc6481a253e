import { useNetwork } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useConnectionState } from '../../../app/relay/live';
import { useText } from '../../../ui/text';
import { messages } from '../messages';
import classes from '../SchedulePage.module.css';

const STATES = { idle: 'connecting', connected: 'live', reconnecting: 'reconnecting' } as const;

export function ConnectionIndicator(): ReactNode {
  const t = useText();
  const socket = useConnectionState();
  const state = useNetwork().online ? STATES[socket] : 'offline';
  return (
    <span className={classes.connection} data-state={state}>
      {t(messages[state])}
    </span>
  );
}
