import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { Fact, Facts } from '../../ui/Facts';
import { useFormat } from '../../ui/format';
import { common } from '../../ui/messages';
import { StatusBadge } from '../../ui/StatusBadge';
import { useText } from '../../ui/text';
import { rateErrors, RateFields, ratesInputFrom, type RateValues } from '../members/PersonFields';
import type { Rates_person$key } from './__generated__/Rates_person.graphql';
import type { RatesUpdateMutation } from './__generated__/RatesUpdateMutation.graphql';
import { messages } from './messages';

const fragment = graphql`
  fragment Rates_person on Person {
    id
    instructs
    rates {
      tuition
      pay
      rental
    }
  }
`;

const mutation = graphql`
  mutation RatesUpdateMutation($input: PersonRatesUpdateInput!) {
    personRatesUpdate(input: $input) {
      person {
        ...Rates_person
      }
      userErrors {
        code
        field
        message
      }
    }
  }
`;

export function RateFacts({ person }: { person: Rates_person$key }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { instructs, rates } = useFragment(fragment, person);
  return (
    <Facts columns={2}>
      {([instructs ? 'pay' : 'tuition', 'rental'] as const).map((name) => (
        <Fact key={name} label={t(messages[name])}>
          {rates?.[name] ? (
            t(messages.perHour, { amount: format.money(rates[name]) })
          ) : (
            <StatusBadge>{t(messages.notSet)}</StatusBadge>
          )}
        </Fact>
      ))}
    </Facts>
  );
}

export function RatesForm({ person, onClose }: { person: Rates_person$key; onClose?: () => void }): ReactNode {
  const t = useText();
  const { id, instructs, rates } = useFragment(fragment, person);
  const entry = useMutationForm<RatesUpdateMutation, { rates: RateValues }>({
    mutation,
    initialValues: { rates: { tuition: rates?.tuition ?? '', pay: rates?.pay ?? '', rental: rates?.rental ?? '' } },
    validate: (values) => rateErrors(t, values.rates, instructs),
    variables: (values) => ({ input: { id, rates: ratesInputFrom(values.rates, instructs) } }),
    success: common.saved,
    onSaved: onClose,
  });
  return (
    <Form of={entry} submitLabel={t(common.save)} onCancel={onClose}>
      <RateFields form={entry.form} instructs={instructs} />
      <Text size="xs" c="dimmed">
        {t(messages.ratesHint)}
      </Text>
    </Form>
  );
}
