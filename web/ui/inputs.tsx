// Each holds text in the form the API takes, and '' when empty. The server judges the text, so no digit is dropped silently.
import { Text, TextInput, type TextInputProps } from '@mantine/core';
import { useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import { isLocalTime, minutesOf, readTypedTime, timeAt } from '../../server/shared/calendar';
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
  return <Field type="date" min="1900-01-01" max="2999-12-31" {...props} />;
}

const STEP_MINUTES = 15;
const STEPS: Record<string, 1 | -1 | undefined> = { ArrowUp: 1, ArrowDown: -1 };

/** Holds 13:00, and takes 1300 or 13 for it. The browser's own field would show 01:00 PM beside a 24-hour schedule. */
export function TimeField({ value, onChange, onFocus, onBlur, error, ...props }: FieldProps): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState<string | null>(null);
  const time = String(value ?? '');
  const fault = time !== '' && !isLocalTime(time) ? t(messages.notATime) : '';
  const step = (event: KeyboardEvent): void => {
    const sign = STEPS[event.key];
    if (!sign || !isLocalTime(time)) return;
    event.preventDefault();
    const steps = (sign > 0 ? Math.floor : Math.ceil)(minutesOf(time) / STEP_MINUTES) + sign;
    const next = timeAt(steps * STEP_MINUTES);
    setTyped(null);
    if (isLocalTime(next)) onChange?.(next);
  };
  return (
    <Field
      inputMode="numeric"
      placeholder={t(messages.timePattern)}
      {...props}
      ref={(input) => input?.setCustomValidity(fault)}
      value={typed ?? time}
      error={(typed === null && fault) || error}
      onChange={(text) => {
        setTyped(text);
        onChange?.(readTypedTime(text) ?? text);
      }}
      onKeyDown={step}
      onFocus={(event) => {
        event.currentTarget.select();
        onFocus?.(event);
      }}
      onBlur={(event) => {
        setTyped(null);
        onBlur?.(event);
      }}
    />
  );
}
