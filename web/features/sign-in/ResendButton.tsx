import { Button } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { RESEND_WAIT_SECONDS } from '../../../server/shared/credentials';
import { useText } from '../../ui/text';
import { messages } from './messages';

export function ResendButton({
  sentAt,
  onClick,
  loading,
}: {
  sentAt: number;
  onClick: () => void;
  loading: boolean;
}): ReactNode {
  const t = useText();
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), 500, { autoInvoke: true });
  const seconds = RESEND_WAIT_SECONDS - Math.floor(Math.max(0, now - sentAt) / 1000);
  return (
    <Button variant="default" fullWidth disabled={seconds > 0} loading={loading} onClick={onClick} className="figure">
      {seconds > 0 ? t(messages.resendIn, { seconds }) : t(messages.resend)}
    </Button>
  );
}
