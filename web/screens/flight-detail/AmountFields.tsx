import { Alert, Checkbox, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import type { FlightFacts } from '../../../server/shared/flights/facts';
import { AMOUNT_NAMES, type AmountName } from '../../../server/shared/flights/lines';
import { payerFieldOf, shapeOf } from '../../../server/shared/flights/shape';
import { readDraft } from '../../features/flights/draft';
import { amountLabels, messages as labels } from '../../features/flights/messages';
import { PriceLines } from '../../features/flights/PriceLines';
import { previewInputOf, usePricePreview } from '../../features/flights/usePricePreview';
import { useFormat } from '../../ui/format';
import { MoneyInput } from '../../ui/inputs';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { EditDraft, EditedFlight } from './editDraft';
import { messages } from './messages';

interface AmountFieldsProps {
  form: UseFormReturnType<EditDraft>;
  flight: EditedFlight;
  base: EditDraft;
}

function appliesTo(facts: FlightFacts, name: AmountName): boolean {
  const payer = payerFieldOf(facts);
  const flew = Boolean(shapeOf(facts).readings);
  if (name === 'pay' || name === 'standbyPay') return facts.instructorId !== null;
  if (name === 'cost') return flew;
  if (name === 'schoolLandingFee') return flew && (payer === null || payer === 'guestName');
  return payer !== null && facts[payer] !== null && (name !== 'landingFee' || (flew && payer !== 'guestName'));
}

export function AmountFields({ form, flight, base }: AmountFieldsProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const { values } = form;
  const { facts } = readDraft(values);
  const input = previewInputOf(facts);
  const { price } = usePricePreview(input && { ...input, id: flight.id });
  const differing = AMOUNT_NAMES.filter((name) => price && price.amounts[name] !== base.amounts[name]);
  // Amounts that were set by hand differ on purpose, until the log itself changes.
  const isDeliberate =
    flight.lines.some(({ kind }) => kind === 'CORRECTION') &&
    JSON.stringify(input) === JSON.stringify(previewInputOf(readDraft(base).facts));
  const isOffered = (differing.length > 0 && !isDeliberate) || flight.needsPricing || values.recalculate;
  const shown = AMOUNT_NAMES.filter((name) => appliesTo(facts, name) || Number(base.amounts[name]) !== 0);
  const lines = values.recalculate && price ? price.lines : flight.lines;

  return (
    <Section title={t(labels.amounts)}>
      <Stack gap="md">
        {isOffered && (
          <Alert color={values.recalculate ? 'sky' : 'yellow'} role="status" p="sm">
            <Stack gap={6}>
              <Text size="sm">{t(flight.needsPricing ? messages.needsPricing : messages.notRecalculated)}</Text>
              {differing.map((name) => (
                <Group key={name} justify="space-between" gap="xs">
                  {t(amountLabels[name])}
                  <span className="figure">
                    {t(messages.amountChange, {
                      from: format.money(base.amounts[name]),
                      to: format.money(price?.amounts[name]),
                    })}
                  </span>
                </Group>
              ))}
              <Checkbox
                mt={4}
                label={t(messages.useRecalculated)}
                description={t(messages.ownRates)}
                {...form.getInputProps('recalculate', { type: 'checkbox' })}
              />
            </Stack>
          </Alert>
        )}
        <SimpleGrid cols={2} spacing="sm">
          {shown.map((name) => (
            <MoneyInput
              key={name}
              label={t(amountLabels[name])}
              {...form.getInputProps(`amounts.${name}`)}
              {...(values.recalculate && { disabled: true, value: price?.amounts[name] ?? '' })}
            />
          ))}
          {(appliesTo(facts, 'charge') || Number(base.payment) !== 0) && (
            <MoneyInput label={t(labels.payment)} {...form.getInputProps('payment')} />
          )}
        </SimpleGrid>
        <PriceLines lines={lines} />
      </Stack>
    </Section>
  );
}
