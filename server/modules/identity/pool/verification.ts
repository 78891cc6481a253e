import type { UserPool } from '../../../platform/sign-in-config';
import { openChallenge, updateChallenge } from '../challenges';
import { masked } from '../rules';
import type { Progress } from '../steps';
import type { Visit } from '../visit';

/** Notes that the pool has just mailed a code to someone who signed up. */
export async function awaitPoolVerification(
  { services }: Visit,
  { schoolId }: UserPool,
  email: string,
): Promise<Progress> {
  const { ticket, challenge } = await openChallenge(services, 'POOL_SIGN_UP', { email }, { schoolId });
  await updateChallenge(services.db, challenge.createdAt, challenge, { codeSentAt: challenge.createdAt });
  return { step: 'VERIFY', ticket, sentTo: masked(email) };
}
