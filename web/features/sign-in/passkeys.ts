import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
  WebAuthnError,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/browser';
import type { Message } from '../../../server/shared/messages';
import { notify } from '../../ui/notify';
import { translate } from '../../ui/text';
import { messages } from './messages';

function reasonFor(error: unknown): Message {
  if (!browserSupportsWebAuthn()) return messages.passkeyUnsupported;
  if (error instanceof WebAuthnError && error.code === 'ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED')
    return messages.passkeyExists;
  const byName: Record<string, Message> = {
    NotAllowedError: messages.passkeyCancelled,
    AbortError: messages.passkeyAborted,
    SecurityError: messages.passkeyWrongSite,
  };
  return byName[error instanceof Error ? error.name : ''] ?? messages.passkeyInvalid;
}

function explain(error: unknown, host: string | undefined): null {
  notify.error(translate(reasonFor(error), { host }));
  return null;
}

/** Null, after saying why, when the device gave no answer. */
export function askForPasskey(options: unknown): Promise<object | null> {
  const optionsJSON = options as PublicKeyCredentialRequestOptionsJSON;
  return startAuthentication({ optionsJSON }).catch((error: unknown) => explain(error, optionsJSON.rpId));
}

export function createPasskey(options: unknown): Promise<object | null> {
  const optionsJSON = options as PublicKeyCredentialCreationOptionsJSON;
  return startRegistration({ optionsJSON }).catch((error: unknown) => explain(error, optionsJSON.rp.id));
}
