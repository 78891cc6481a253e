import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectSound, openAs, PHONE } from '../support/browser';
import { addLogin, nextCode, nextMessage, nextTotp, otherThan, PASSWORD, SECOND } from '../support/logins';
import { startSchool } from '../support/school';
import { arrivesAt, enterCode, fill, press, sees, signInAs, signOut } from '../support/sign-in-pages';
import { startSmtp } from '../support/smtp';
import { startTwilio } from '../support/twilio';

let school, smtp, twilio;
beforeAll(async () => {
  [smtp, twilio] = [await startSmtp(), await startTwilio()];
  school = await startSchool({ env: { SMTP_URL: smtp.url, ...twilio.env } });
});
afterAll(async () => {
  await school.stop();
  await Promise.all([smtp.stop(), twilio.stop()]);
});

test('a newcomer signs up on a phone, waits to resend, and is signed in by the mailed code', async () => {
  const page = await openAs(school, null, { path: '/signup', width: PHONE, timeZone: 'America/Vancouver' });
  expect(await page.getByLabel('School').inputValue()).toBe('lax');
  await fill(page, { 'Full name': 'X', Email: 'wei', Password: 'short', 'Confirm password': 'other' });
  await press(page, 'Sign Up');
  for (const message of [
    'Name must be 2+ letters, alphabets only.',
    'Invalid email address.',
    'Password does not meet the requirements.',
    'Passwords do not match.',
  ])
    await sees(page, message);
  await expectSound(page);

  await fill(page, { 'Full name': '王伟', Email: 'wei@example.com', Password: PASSWORD, 'Confirm password': PASSWORD });
  await press(page, 'Sign Up');
  await arrivesAt(page, '/verify');
  const first = await nextCode(smtp, 'wei@example.com');
  await page.reload();
  expect(await page.getByRole('button', { name: /^Resend code in/ }).isDisabled()).toBe(true);
  await enterCode(page, otherThan(first));
  await sees(page, 'That code is not right');
  await expectSound(page);

  const { createdAt } = await school.db.challenge.findFirstOrThrow({ where: { email: 'wei@example.com' } });
  school.clock.set(createdAt.getTime() + 125 * SECOND);
  await page.clock.setSystemTime(school.clock.now().getTime() + 60 * SECOND);
  await press(page, 'Resend code');
  await enterCode(page, await nextCode(smtp, 'wei@example.com'));
  await arrivesAt(page, '/account');
  await sees(page, '王伟');
  await page.goto('/signin');
  await arrivesAt(page, '/account');
});

test('an invited admin is held at MFA setup, then signs in by app, recovery code and a remembered device', async () => {
  const { id, email } = await school.add('ADMIN');
  await school.admin.mutate('personInvite', { id });
  const page = await openAs(school, null, { path: await nextMessage(smtp, email, /http\S+/) });
  await fill(page, { Password: PASSWORD, 'Confirm password': PASSWORD });
  await press(page, 'Accept invitation');
  await arrivesAt(page, '/mfa-setup');
  await page.goto('/members');
  await arrivesAt(page, '/mfa-setup');

  await page.getByRole('button', { name: /^Authenticator app/ }).click();
  await page.getByRole('img', { name: /QR code/ }).waitFor();
  await expectSound(page);
  const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
  await enterCode(page, nextTotp(school, secret));
  const [recoveryCode] = (await page.getByRole('group', { name: 'Recovery codes' }).innerText()).split('\n');
  await press(page, 'I have saved them');
  await arrivesAt(page, '/members');

  await signOut(page);
  await signInAs(page, email);
  await arrivesAt(page, '/mfa-code');
  await press(page, 'Recovery code');
  await fill(page, { 'Recovery code': recoveryCode });
  await press(page, 'Verify');
  await signOut(page);

  await signInAs(page, email);
  await page.getByLabel(/^Remember this device/).check();
  await expectSound(page);
  await enterCode(page, nextTotp(school, secret));
  await signOut(page);
  await signInAs(page, email);
  await arrivesAt(page, '/account');
});

test('a forgotten password is reset by the mailed code, and sign-in returns to the page first asked for', async () => {
  const { email } = await addLogin(school, 'STUDENT');
  const page = await openAs(school, null, { path: '/privacy?from=mail' });
  await signInAs(page, email, 'Wrong-guess-1');
  await sees(page, 'Incorrect email or password.');
  await expectSound(page);
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await press(page, 'Send code');
  await arrivesAt(page, '/reset-password');
  const password = 'Gear-down-3-green';
  await fill(page, {
    'Six-digit code': await nextCode(smtp, email),
    'New password': password,
    'Confirm password': password,
  });
  await expectSound(page);
  await press(page, 'Reset password');
  await arrivesAt(page, '/signin');
  await signInAs(page, email, password);
  await arrivesAt(page, '/privacy?from=mail');
});

test('a student adds SMS and email codes, chooses between them, and starts again when too slow', async () => {
  const { email } = await addLogin(school, 'STUDENT');
  const page = await openAs(school, null, { path: '/privacy' });
  await signInAs(page, email);
  await press(page, 'Set up: Text message');
  await fill(page, { 'Phone number': '555' });
  await press(page, 'Send code');
  await sees(page, 'Phone should be 10 digits');
  await fill(page, { 'Phone number': '212 555 0142' });
  await press(page, 'Send code');
  await enterCode(page, await nextCode(twilio, '+12125550142'));
  await press(page, 'I have saved them');
  await press(page, 'Set up: Email code');
  await page.getByRole('button', { name: 'Remove: Email code' }).waitFor();
  await signOut(page);

  await signInAs(page, email);
  await press(page, 'Text message');
  const tooLate = await nextCode(twilio, '+12125550142');
  school.clock.advance(181 * SECOND);
  await enterCode(page, tooLate);
  await arrivesAt(page, '/signin');

  await signInAs(page, email);
  await press(page, 'Text message');
  await sees(page, '•••0142');
  await press(page, 'Email code');
  await sees(page, '•••@example.com');
  await enterCode(page, await nextCode(smtp, email));
  await arrivesAt(page, '/account');
});

test('a passkey satisfies MFA, signs in alone or after the password, and its answer works once', async () => {
  const { email } = await addLogin(school, 'INSTRUCTOR', { totp: false });
  const page = await openAs(school, null, { path: `${school.url.replace('127.0.0.1', 'localhost')}/signin` });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('WebAuthn.enable');
  const options = {
    protocol: 'ctap2',
    transport: 'internal',
    hasResidentKey: true,
    hasUserVerification: true,
    isUserVerified: true,
  };
  await devTools.send('WebAuthn.addVirtualAuthenticator', { options });

  await signInAs(page, email);
  await page.getByRole('button', { name: /^Passkey/ }).click();
  await press(page, 'I have saved them');
  await signOut(page);

  const answer = page.waitForRequest((request) => request.postData()?.includes('passkeySignIn('));
  await press(page, 'Sign in with a passkey');
  await arrivesAt(page, '/account');
  const { input } = (await answer).postDataJSON().variables;
  expect((await school.visitor.attempt('passkeySignIn', input, 'errorName')).errorName).toBe('SignInExpiredException');
  const { ticket } = await school.visitor.mutate('passkeySignInStart', undefined, 'ticket');
  expect((await school.visitor.attempt('passkeySignIn', { ...input, ticket }, 'errorName')).errorName).toBe(
    'WebAuthnException',
  );

  await signOut(page);
  await signInAs(page, email);
  await press(page, 'Use passkey');
  await arrivesAt(page, '/account');
  await page.goto(page.url().replace('/account', '/privacy'));
  await press(page, 'Add: Passkey');
  await sees(page, 'This device already has a passkey');
});
