import { Button, Group, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { airportMessages, isAirportCode, type ListedAirport } from '../../../server/shared/airports';
import { common } from '../../ui/messages';
import { useText } from '../../ui/text';
import { messages } from './messages';

export function AddAirport({
  listed,
  onAdd,
}: {
  listed: readonly ListedAirport[];
  onAdd: (airport: ListedAirport) => void;
}): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string | null>(null);

  function add(): void {
    const code = typed.trim().toUpperCase();
    if (!code) return;
    if (!isAirportCode(code)) return setError(t(airportMessages.code));
    if (listed.some((airport) => airport.code === code)) return setError(t(messages.alreadyListed, { code }));
    onAdd({ code, fee: '0.00', perLanding: false });
    setTyped('');
  }

  return (
    <Group gap="xs" p="md" align="flex-start" wrap="nowrap">
      <TextInput
        w={220}
        aria-label={t(messages.newCode)}
        placeholder={t(messages.newCode)}
        autoCapitalize="characters"
        autoComplete="off"
        value={typed}
        error={error}
        onChange={(event) => {
          setTyped(event.currentTarget.value);
          setError(null);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          add();
        }}
      />
      <Button variant="default" leftSection={<IconPlus size={16} />} onClick={add}>
        {t(common.add)}
      </Button>
    </Group>
  );
}
