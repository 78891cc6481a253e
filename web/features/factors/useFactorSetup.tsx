import { useState, type ReactNode } from 'react';
import { useAction } from '../../app/forms/useAction';
import { useText } from '../../ui/text';
import { useConfirmedAction } from '../sign-in/confirmIdentity';
import { factorLabels } from '../sign-in/messages';
import { createPasskey } from '../sign-in/passkeys';
import { TotpKey } from '../sign-in/TotpKey';
import type { factorMutationsPasskeyConfirmMutation } from './__generated__/factorMutationsPasskeyConfirmMutation.graphql';
import type { factorMutationsPasskeyStartMutation } from './__generated__/factorMutationsPasskeyStartMutation.graphql';
import type { factorMutationsTotpStartMutation } from './__generated__/factorMutationsTotpStartMutation.graphql';
import { deviceName } from './deviceName';
import {
  passkeyConfirmMutation,
  passkeyStartMutation,
  totpConfirmMutation,
  totpStartMutation,
} from './factorMutations';
import { messages } from './messages';
import { RecoveryCodes } from './RecoveryCodes';
import { CodeForm, SmsSetup } from './setupForms';

export type StrongFactor = 'TOTP' | 'PASSKEY' | 'SMS';

export const FACTOR_HINTS = { TOTP: messages.totpHint, PASSKEY: messages.passkeyHint, SMS: messages.smsHint };

type Stage =
  | { kind: 'TOTP'; ticket: string; secret: string; uri: string }
  | { kind: 'SMS' }
  | { kind: 'CODES'; codes: readonly string[] };

interface FactorSetup {
  begin: (factor: StrongFactor) => void;
  /** Shows new recovery codes, if there are any, before it is done. */
  finish: (recoveryCodes: readonly string[]) => void;
  cancel: () => void;
  busy: boolean;
  /** The step to show, in a card or a dialog; null when there is none. */
  step: { title: string; body: ReactNode; canCancel: boolean } | null;
}

export function useFactorSetup(onDone: () => void): FactorSetup {
  const t = useText();
  const [stage, setStage] = useState<Stage | null>(null);
  const [startTotp, startingTotp] = useConfirmedAction<factorMutationsTotpStartMutation>(totpStartMutation);
  const [startPasskey, startingPasskey] = useConfirmedAction<factorMutationsPasskeyStartMutation>(passkeyStartMutation);
  const [confirmPasskey, savingPasskey] = useAction<factorMutationsPasskeyConfirmMutation>(passkeyConfirmMutation);
  const cancel = (): void => setStage(null);

  function finish(codes: readonly string[]): void {
    setStage(codes.length > 0 ? { kind: 'CODES', codes } : null);
    if (codes.length === 0) onDone();
  }

  async function addTotp(): Promise<void> {
    const started = await startTotp({});
    if (started?.ticket && started.totpSetup) setStage({ kind: 'TOTP', ticket: started.ticket, ...started.totpSetup });
  }

  async function addPasskey(): Promise<void> {
    const started = await startPasskey({});
    const passkey = started && (await createPasskey(started.passkeyOptions));
    if (!started?.ticket || !passkey) return;
    const saved = await confirmPasskey({
      input: { ticket: started.ticket, passkey, name: deviceName(t, navigator.userAgent) },
    });
    if (saved) finish(saved.recoveryCodes);
  }

  function stepFor(current: Stage): FactorSetup['step'] {
    if (current.kind === 'CODES')
      return {
        title: t(messages.recoveryTitle),
        body: <RecoveryCodes codes={current.codes} onDone={() => finish([])} />,
        canCancel: false,
      };
    const body =
      current.kind === 'SMS' ? (
        <SmsSetup onDone={finish} onCancel={cancel} />
      ) : (
        <CodeForm mutation={totpConfirmMutation} ticket={current.ticket} onDone={finish} onCancel={cancel}>
          <TotpKey secret={current.secret} uri={current.uri} />
        </CodeForm>
      );
    return { title: t(factorLabels[current.kind]), body, canCancel: true };
  }

  return {
    begin: (factor) => void { TOTP: addTotp, PASSKEY: addPasskey, SMS: () => setStage({ kind: 'SMS' }) }[factor](),
    finish,
    cancel,
    busy: startingTotp || startingPasskey || savingPasskey,
    step: stage && stepFor(stage),
  };
}
