import { ActionIcon, Checkbox, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { moved, type ListedAirport } from '../../../server/shared/airports';
import { MoneyInput } from '../../ui/inputs';
import { useText } from '../../ui/text';
import classes from './AirportsPage.module.css';
import { messages } from './messages';

export interface Draft {
  airports: ListedAirport[];
}

export function AirportRow({
  form,
  code,
  index,
}: {
  form: UseFormReturnType<Draft>;
  code: string;
  index: number;
}): ReactNode {
  const t = useText();
  const [typedPosition, setTypedPosition] = useState<string | null>(null);
  function move(): void {
    if (typedPosition === null) return;
    form.setValues({ airports: [...moved(form.getValues().airports, index, Number(typedPosition) - 1)] });
    form.clearErrors();
    setTypedPosition(null);
  }
  return (
    <div className={classes.row} role="group" aria-label={code}>
      <TextInput
        aria-label={t(messages.positionOf, { code })}
        variant="filled"
        inputMode="numeric"
        styles={{ input: { textAlign: 'center', paddingInline: 4 } }}
        value={typedPosition ?? String(index + 1)}
        onChange={(event) => setTypedPosition(event.currentTarget.value)}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={move}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          move();
        }}
      />
      <span className="tail-number">{code}</span>
      <MoneyInput
        aria-label={t(messages.feeAt, { code })}
        styles={{ input: { textAlign: 'right' } }}
        {...form.getInputProps(`airports.${index}.fee`)}
      />
      <label className={classes.middle}>
        <Checkbox
          aria-label={t(messages.perLandingAt, { code })}
          {...form.getInputProps(`airports.${index}.perLanding`, { type: 'checkbox' })}
        />
      </label>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t(messages.deleteOne, { code })}
        onClick={() => form.removeListItem('airports', index)}
      >
        <IconTrash size={16} />
      </ActionIcon>
    </div>
  );
}
