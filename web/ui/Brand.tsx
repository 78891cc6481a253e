import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import logo from './logo.svg';
import { messages } from './messages';
import { useText } from './text';

export function Brand({ caption }: { caption?: string }): ReactNode {
  const t = useText();
  return (
    <Group gap={10} wrap="nowrap" miw={0}>
      <img src={logo} alt="" width={30} height={30} />
      <div style={{ minWidth: 0 }}>
        <Text fw={650} fz={15} lh={1.2}>
          {t(messages.product)}
        </Text>
        {caption && (
          <Text fz={12} lh={1.3} opacity={0.75} truncate>
            {caption}
          </Text>
        )}
      </div>
    </Group>
  );
}
