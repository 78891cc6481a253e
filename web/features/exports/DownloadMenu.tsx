import { Button, Menu, type ButtonProps } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useTransition, type ReactNode } from 'react';
import { notify } from '../../ui/notify';
import { useText } from '../../ui/text';
import { messages } from './messages';

type Format = 'csv' | 'xlsx' | 'foreflight' | 'myflightbook';

interface DownloadMenuProps<Chosen extends Format> extends ButtonProps {
  formats: readonly Chosen[];
  /** A line above the formats. */
  caption?: string;
  onChoose: (format: Chosen) => Promise<void>;
  'aria-label'?: string;
}

/** A button that offers a file in several formats. */
export function DownloadMenu<Chosen extends Format>({
  formats,
  caption,
  onChoose,
  ...button
}: DownloadMenuProps<Chosen>): ReactNode {
  const t = useText();
  const [loading, start] = useTransition();
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={16} aria-hidden />} loading={loading} {...button} />
      </Menu.Target>
      <Menu.Dropdown>
        {caption && <Menu.Label>{caption}</Menu.Label>}
        {formats.map((format) => (
          <Menu.Item key={format} onClick={() => start(() => onChoose(format).catch(notify.failure))}>
            {t(messages[format])}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
