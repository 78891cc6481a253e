// Each holds text in the form the API takes, and '' when empty. The server judges the text, so no digit is dropped silently.
import { Text, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode, Ref } from 'react';
import { messages } from './messages';
import { useText } from './text';

export interface FieldProps extends Omit<TextInputProps, 'onChange' | 'type'> {
  onChange?: (value: string) => void;
  ref?: Ref<HTMLInputElement>;
}

const DOLLAR = '$';

function Field({ onChange, ...props }: FieldProps & Pick<TextInputProps, 'type'>): ReactNode {
  return <TextInput autoComplete="off" {...props} onChange={(event) => onChange?.(event.currentTarget.value)} />;
}

/** Phone keypads for decimals have no minus key, so a `signed` amount gets the full keyboard. */
export function MoneyInput({ signed, ...props }: FieldProps & { signed?: boolean }): ReactNode {
  return (
    <Field inputMode={signed ? 'text' : 'decimal'} leftSection={DOLLAR} leftSectionPointerEvents="none" {...props} />
  );
}

/** Billed hours or a meter reading. */
export function HoursInput(props: FieldProps): ReactNode {
  const t = useText();
  const unit = (
    <Text span size="xs" c="dimmed">
      {t(messages.hourUnit)}
    </Text>
  );
  return <Field inputMode="decimal" rightSection={unit} rightSectionPointerEvents="none" {...props} />;
}

/** The browser's own picker, which is the quickest on a phone. Holds 2026-03-08. */
export function DateField(props: FieldProps): ReactNode {
  return <Field type="date" max="2999-12-31" {...props} />;
}

/** Holds 13:00. */
export function TimeField(props: FieldProps): ReactNode {
  return <Field type="time" {...props} />;
}
