import {
  credentialMessages,
  isAcceptablePassword,
  isEmailAddress,
  isSixDigits,
} from '../../../server/shared/credentials';
import { translate } from '../../ui/text';
import { words } from './messages';

export const checkEmail = (email: string): string | null =>
  isEmailAddress(email.trim()) ? null : translate(credentialMessages.email);

export const checkCode = (code: string): string | null =>
  isSixDigits(code.trim()) ? null : translate(credentialMessages.code);

export const checkPassword = (password: string): string | null =>
  password ? null : translate(credentialMessages.passwordRequired);

export interface NewPassword {
  password: string;
  confirmation: string;
}

export function checkNewPassword(
  { password, confirmation }: NewPassword,
  differ = words.passwordsDiffer,
): Record<keyof NewPassword, string | null> {
  return {
    password: isAcceptablePassword(password) ? null : translate(credentialMessages.password),
    confirmation: password === confirmation ? null : translate(differ),
  };
}
