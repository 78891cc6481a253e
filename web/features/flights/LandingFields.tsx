import { ActionIcon, Autocomplete, Button, Stack, TextInput } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import classes from './LogFields.module.css';
import type { LogForm } from './logForm';
import { messages } from './messages';

interface LandingFieldsProps {
  form: LogForm;
  airports: readonly string[];
  required: boolean;
}

export function LandingFields({ form, airports, required }: LandingFieldsProps): ReactNode {
  const t = useText();
  const { landings } = form.values;
  const unused = airports.filter((code) => landings.every(({ airport }) => airport !== code));
  const last = landings.at(-1);
  const mayAdd = Boolean(last?.airport.trim() && last.count.trim());

  return (
    <Section title={t(messages.landings)}>
      <Stack gap="xs">
        {landings.map(({ airport }, index) => {
          const airportProps = form.getInputProps(`landings.${index}.airport`);
          const isListed = airports.includes(airport);
          // A finished code offers the other airports; one being typed narrows them.
          const offered = isListed ? unused : unused.filter((code) => code.includes(airport));
          return (
            <div key={index} className={classes.landing} data-removable={landings.length > 1 || undefined}>
              <Autocomplete
                label={index === 0 && t(messages.airport)}
                aria-label={t(messages.airport)}
                classNames={{ input: 'tail-number', option: 'tail-number' }}
                autoCapitalize="characters"
                data={offered}
                filter={({ options }) => options}
                description={!isListed && offered.length === 0 && airport.length >= 3 && t(messages.unlistedAirport)}
                {...airportProps}
                onChange={(code) => airportProps.onChange(code.toUpperCase())}
                onFocus={(event) => event.currentTarget.select()}
              />
              <TextInput
                label={index === 0 && t(messages.landings)}
                aria-label={t(messages.landings)}
                withAsterisk={required}
                inputMode="numeric"
                autoComplete="off"
                {...form.getInputProps(`landings.${index}.count`)}
              />
              {landings.length > 1 && (
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  size="input-sm"
                  mt={index === 0 ? 24 : 0}
                  aria-label={t(messages.removeAirport, { airport })}
                  onClick={() => form.setValues({ landings: landings.toSpliced(index, 1) })}
                >
                  <IconX size={16} />
                </ActionIcon>
              )}
            </div>
          );
        })}
        {mayAdd && (
          <Button
            variant="subtle"
            className={classes.addRow}
            leftSection={<IconPlus size={16} />}
            onClick={() => form.setValues({ landings: [...landings, { airport: '', count: '' }] })}
          >
            {t(unused.length > 0 ? messages.addAirport : messages.addUnlistedAirport)}
          </Button>
        )}
      </Stack>
    </Section>
  );
}
