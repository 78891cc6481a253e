import { Anchor, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { useText } from '../../ui/text';
import { messages } from './messages';
import { Secret } from './Secret';

export function TotpKey({ secret, uri }: { secret: string; uri: string }): ReactNode {
  const t = useText();
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 3 }))}`;
  return (
    <Stack gap="xs">
      <Text>{t(messages.scan)}</Text>
      <img
        src={picture}
        alt={t(messages.qrCode)}
        width={188}
        height={188}
        style={{ alignSelf: 'center', borderRadius: 8 }}
      />
      <Anchor href={uri} size="sm" ta="center" hiddenFrom="sm">
        {t(messages.openApp)}
      </Anchor>
      <Text size="sm" c="dimmed">
        {t(messages.typeKey)}
      </Text>
      <Secret value={secret} shown={secret.replace(/.{4}(?=.)/g, '$& ')} />
    </Stack>
  );
}
