import { Button, Group, Text, type ButtonProps } from '@mantine/core';
import type { TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../../ui/text';
import { messages } from './messages';
import classes from './Row.module.css';

interface RowProps {
  /** A row with none belongs to the one above. */
  icon?: TablerIcon;
  title: string;
  badge?: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}

export function Row({ icon: Icon, title, badge, detail, children }: RowProps): ReactNode {
  return (
    <div className={classes.row} data-nested={Icon ? undefined : true}>
      {Icon && <Icon size={22} stroke={1.6} aria-hidden />}
      <div className={classes.text}>
        <Group gap="xs">
          <Text fw={550}>{title}</Text>
          {badge}
        </Group>
        <Text size="sm" c="dimmed">
          {detail}
        </Text>
      </div>
      <Group gap="xs" ml="auto">
        {children}
      </Group>
    </div>
  );
}

/** Many rows have the same buttons, so each also names its subject for screen readers. */
export function RowButton({
  action,
  subject,
  ...props
}: ButtonProps & { action: string; subject: string; onClick: () => void }): ReactNode {
  const t = useText();
  return (
    <Button variant="default" size="xs" aria-label={t(messages.labelled, { action, subject })} {...props}>
      {action}
    </Button>
  );
}
