import { z } from 'zod';
import { because, field } from '../../platform/validation';
import {
  credentialMessages,
  isAcceptablePassword,
  isEmailAddress,
  isSignUpName,
  isSixDigits,
} from '../../shared/credentials';

export const inputs = {
  name: z.string().trim().refine(isSignUpName, because(credentialMessages.name)),
  email: z
    .string()
    .trim()
    .toLowerCase()
    .refine(
      (email) => isEmailAddress(email) && field.email.safeParse(email).success,
      because(credentialMessages.email),
    ),
  /** One that already exists, which a user pool may have accepted under other rules. */
  password: z.string().min(1).max(256),
  newPassword: z.string().refine(isAcceptablePassword, because(credentialMessages.password)),
  code: z.string().trim().refine(isSixDigits, because(credentialMessages.code)),
  school: field.text(20).nullish(),
  secret: field.text(100).min(1),
};
