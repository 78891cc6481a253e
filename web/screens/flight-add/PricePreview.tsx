import { Box, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FlightFacts } from '../../../server/shared/flights/facts';
import { messages as logMessages } from '../../features/flights/messages';
import { PriceLines } from '../../features/flights/PriceLines';
import { previewInputOf, usePricePreview } from '../../features/flights/usePricePreview';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import { messages } from './messages';

export function PricePreview({ facts, children }: { facts: FlightFacts; children: ReactNode }): ReactNode {
  const t = useText();
  const { price, current } = usePricePreview(previewInputOf(facts));
  return (
    <Section title={t(logMessages.amounts)}>
      <Stack gap="md">
        <Box aria-live="polite" aria-busy={!current}>
          {price?.lines.length ? (
            <PriceLines lines={price.lines} />
          ) : (
            <Text size="sm" c="dimmed">
              {t(messages.amountsHint)}
            </Text>
          )}
        </Box>
        {children}
      </Stack>
    </Section>
  );
}
