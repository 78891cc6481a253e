import { describeError } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import type { UserPool } from '../../../platform/sign-in-config';
import { credentialMessages } from '../../../shared/credentials';
import type { Message } from '../../../shared/messages';
import { messages } from '../messages';
import { refuseAs } from '../problems';
import { callPool, PoolError, type PoolReply } from './client';

/** Errors that we have our own words for, in both languages. The pool's own are shown for the others that a user can cause. */
const KNOWN: Record<string, { field: string | null; message: Message }> = {
  NotAuthorizedException: { field: null, message: messages.noSignIn },
  CodeMismatchException: { field: 'code', message: messages.wrongCode },
  EnableSoftwareTokenMFAException: { field: 'code', message: messages.wrongCode },
  ExpiredCodeException: { field: 'code', message: messages.expiredCode },
  InvalidPasswordException: { field: 'password', message: credentialMessages.password },
  UsernameExistsException: { field: 'email', message: messages.emailTaken },
  AliasExistsException: { field: 'email', message: messages.emailTaken },
  CodeDeliveryFailureException: { field: null, message: messages.codeNotDelivered },
};
const PASSED_ON =
  /^(LimitExceeded|TooMany\w+|InvalidParameter|UserLambdaValidation|PasswordHistoryPolicyViolation)Exception$/;

export function refusePoolFailure({ log }: Services, error: unknown): never {
  const known = error instanceof PoolError ? KNOWN[error.name] : undefined;
  if (error instanceof PoolError && known) refuseAs(error.name, known.field, known.message);
  if (error instanceof PoolError && PASSED_ON.test(error.name))
    refuseAs(error.name, null, messages.poolRefused, { reason: error.message });
  log.error({ reason: describeError(error) }, 'The user pool failed');
  refuseAs('InternalErrorException', null, messages.poolUnavailable);
}

/** Calls the pool. An error named in `expected` is returned as `failure`; any other is refused. */
export async function askPool(
  services: Services,
  pool: UserPool,
  operation: string,
  body: object,
  expected: readonly string[] = [],
): Promise<PoolReply & { failure?: string }> {
  try {
    return await callPool(pool, operation, body);
  } catch (error) {
    return error instanceof PoolError && expected.includes(error.name)
      ? { failure: error.name }
      : refusePoolFailure(services, error);
  }
}
