import { Button, type ButtonProps } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useTransition, type ReactNode } from 'react';
import { notify } from '../ui/notify';
import { download } from './download';

export function DownloadButton({
  path,
  fileName,
  ...props
}: ButtonProps & { path: string; fileName?: string }): ReactNode {
  const [loading, start] = useTransition();
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={16} aria-hidden />}
      loading={loading}
      onClick={() => start(() => download(path, fileName).catch(notify.failure))}
      {...props}
    />
  );
}
