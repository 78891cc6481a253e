import { IconFileTypePdf, IconPhoto } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { MEGABYTE, type FileDeclaration } from '../../../server/shared/files';
import { useText } from '../../ui/text';
import classes from './files.module.css';
import { messages } from './messages';

export function FileLabel({ name, contentType, size, detail }: FileDeclaration & { detail?: string }): ReactNode {
  const t = useText();
  const Icon = contentType.startsWith('image/') ? IconPhoto : IconFileTypePdf;
  const weight =
    size < MEGABYTE
      ? t(messages.kilobytes, { size: Math.ceil(size / 1024) })
      : t(messages.megabytes, { size: size / MEGABYTE });
  return (
    <>
      <span className={classes.icon}>
        <Icon size={20} stroke={1.6} aria-hidden />
      </span>
      <span className={classes.text}>
        <span className={classes.name}>{name}</span>
        <span className={classes.detail}>{[weight, detail].filter(Boolean).join(' · ')}</span>
      </span>
    </>
  );
}
