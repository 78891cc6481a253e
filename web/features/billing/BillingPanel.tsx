import { Box, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Boundary } from '../../ui/Boundary';
import { AircraftRollup } from './AircraftRollup';
import { InstructorRollup } from './InstructorRollup';
import { PdfButton } from './PdfButton';
import { usePeriodChoice } from './usePeriodChoice';
import { PeriodPicker } from './PeriodPicker';
import { StudentRollup } from './StudentRollup';

const KINDS = {
  student: { Rollup: StudentRollup, document: 'statement' },
  instructor: { Rollup: InstructorRollup, document: 'payroll' },
  aircraft: { Rollup: AircraftRollup, document: 'aircraft' },
} as const;

/** The rollup of a month, or of any dates, for one person or aircraft. */
export function BillingPanel({ kind, id }: { kind: keyof typeof KINDS; id: string }): ReactNode {
  const choice = usePeriodChoice();
  const { Rollup, document } = KINDS[kind];
  return (
    <Stack gap="var(--page-gap)">
      <Group align="flex-start" gap="xs">
        <PeriodPicker choice={choice} />
        <Box ml="auto">
          <PdfButton document={document} query={{ id, ...choice.period }} />
        </Box>
      </Group>
      <Boundary key={id}>
        <Rollup id={id} {...choice.period} />
      </Boundary>
    </Stack>
  );
}
