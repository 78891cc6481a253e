import { Skeleton, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { common } from './messages';
import classes from './Page.module.css';
import { Section } from './Section';
import { useText } from './text';

const ROW_WIDTHS = ['92%', '78%', '86%', '64%'];

export function RowsSkeleton({ rows = 4 }: { rows?: number }): ReactNode {
  const t = useText();
  return (
    <Stack gap="md" role="status" aria-busy aria-label={t(common.loading)}>
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} height={18} width={ROW_WIDTHS[row % ROW_WIDTHS.length]} />
      ))}
    </Stack>
  );
}

export function PageSkeleton(): ReactNode {
  return (
    <div className={classes.page}>
      <Skeleton height={28} width={200} />
      <Section>
        <RowsSkeleton rows={8} />
      </Section>
    </div>
  );
}
