import { SimpleGrid, Stack, Switch, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { settingLabels } from '../../../server/shared/setting-labels';
import type { SchoolSettings } from '../../../server/shared/settings';
import { parseMoney } from '../../../server/shared/units';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { MoneyInput } from '../../ui/inputs';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { SettingsForm_settings$key } from './__generated__/SettingsForm_settings.graphql';
import type { SettingsFormMutation } from './__generated__/SettingsFormMutation.graphql';
import { hints, messages } from './messages';

const fragment = graphql`
  fragment SettingsForm_settings on SchoolSettings {
    discoveryPrice
    standbyRate
    lateArrivalFee
    lateCancelFee
    noShowFee
    defaultTuitionRate
    defaultRentalRate
    defaultPayRate
    defaultInstructorRentalRate
    investorsReadOnly
    instructorsRecordTraining
    managersNeedMfa
    studentsBookThemselves
    selfBookingNoticeHours
    selfBookingOpenLimit
    hundredHourStopsAllFlights
    missingDatesCountAsExpired
  }
`;

const mutation = graphql`
  mutation SettingsFormMutation($input: SettingsUpdateInput!) {
    settingsUpdate(input: $input) {
      userErrors {
        code
        field
        message
      }
    }
  }
`;

type Name = keyof SchoolSettings;
type Values = Record<Name, string | boolean>;

const NAMES = Object.keys(settingLabels) as Name[];
const PRICES = ['discoveryPrice', 'standbyRate', 'lateArrivalFee', 'lateCancelFee', 'noShowFee'] as const;
const RATES = ['defaultTuitionRate', 'defaultRentalRate', 'defaultPayRate', 'defaultInstructorRentalRate'] as const;
const LIMITS = ['selfBookingNoticeHours', 'selfBookingOpenLimit'] as const;

function inputOf(name: Name, value: string | boolean): string | number | boolean | null {
  if (typeof value === 'boolean') return value;
  return LIMITS.some((limit) => limit === name) ? Number(value) : value.trim() || null;
}

export function SettingsForm(props: { settings: SettingsForm_settings$key }): ReactNode {
  const t = useText();
  const settings = useFragment(fragment, props.settings);
  const shown = (value: string | number | boolean | null | undefined): string | boolean =>
    typeof value === 'boolean' ? value : String(value ?? '');
  const [saved, setSaved] = useState(
    () => Object.fromEntries(NAMES.map((name) => [name, shown(settings[name])])) as Values,
  );

  const entry = useMutationForm<SettingsFormMutation, Values>({
    mutation,
    initialValues: saved,
    validate: (values) =>
      Object.fromEntries([
        ...[...PRICES, ...RATES].map((name) => {
          const text = String(values[name]).trim();
          return [name, text !== '' && parseMoney(text) === null && t(messages.notMoney)];
        }),
        ...LIMITS.map((name) => [name, !/^\s*\d{1,6}\s*$/.test(String(values[name])) && t(messages.notWhole)]),
      ]),
    // Only what was changed here is sent, so that another admin's changes are not undone.
    variables: (values) => ({
      input: Object.fromEntries(
        NAMES.filter((name) => values[name] !== saved[name]).map((name) => [name, inputOf(name, values[name])]),
      ),
    }),
    success: messages.saved,
    refresh: true,
    onSaved: (_, values) => setSaved(values),
  });
  const field = (name: Name): object => ({ label: t(settingLabels[name]), ...entry.form.getInputProps(name) });
  const toggle = (name: keyof typeof hints): ReactNode => (
    <Switch
      label={t(settingLabels[name])}
      description={t(hints[name])}
      {...entry.form.getInputProps(name, { type: 'checkbox' })}
    />
  );

  return (
    <Form of={entry} submitLabel={t(messages.save)}>
      <SimpleGrid cols={{ base: 1, lg: 2 }} style={{ alignItems: 'start' }}>
        <Stack>
          <Section title={t(messages.prices)} description={t(messages.pricesHint)}>
            <SimpleGrid cols={2}>
              {PRICES.map((name) => (
                <MoneyInput key={name} required withAsterisk={false} {...field(name)} />
              ))}
            </SimpleGrid>
          </Section>
          <Section title={t(messages.rates)} description={t(messages.ratesHint)}>
            <SimpleGrid cols={2}>
              {RATES.map((name) => (
                <MoneyInput key={name} {...field(name)} />
              ))}
            </SimpleGrid>
          </Section>
        </Stack>
        <Stack>
          <Section title={t(messages.access)}>
            <Stack>
              {toggle('investorsReadOnly')}
              {toggle('instructorsRecordTraining')}
              {toggle('managersNeedMfa')}
            </Stack>
          </Section>
          <Section title={t(messages.booking)}>
            <Stack>
              {toggle('studentsBookThemselves')}
              <SimpleGrid cols={2}>
                {LIMITS.map((name) => (
                  <TextInput key={name} inputMode="numeric" description={t(hints[name])} {...field(name)} />
                ))}
              </SimpleGrid>
            </Stack>
          </Section>
          <Section title={t(messages.readiness)}>
            <Stack>
              {toggle('hundredHourStopsAllFlights')}
              {toggle('missingDatesCountAsExpired')}
            </Stack>
          </Section>
        </Stack>
      </SimpleGrid>
    </Form>
  );
}
