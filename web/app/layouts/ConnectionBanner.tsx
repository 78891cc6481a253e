import { useDebouncedValue, useNetwork } from '@mantine/hooks';
import { IconWifiOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../../ui/text';
import { messages } from '../messages';
import { useConnectionState } from '../relay/live';
import classes from './DashboardLayout.module.css';

/** A socket that renews its token is back sooner than this, and needs no mention. */
const PATIENCE_MS = 2500;

export function ConnectionBanner(): ReactNode {
  const t = useText();
  const { online } = useNetwork();
  const broken = useConnectionState() === 'reconnecting';
  const [brokenForLong] = useDebouncedValue(broken, PATIENCE_MS);
  if (online && !(broken && brokenForLong)) return null;
  return (
    <div role="status" className={classes.banner}>
      <IconWifiOff size={16} aria-hidden />
      {t(online ? messages.reconnecting : messages.offline)}
    </div>
  );
}
