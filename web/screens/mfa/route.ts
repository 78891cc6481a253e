import { defineRoute } from '../../app/routing/defineRoute';
import { entryPath, MFA_SETUP_PATH, SIGN_IN_PATH } from '../../app/session';
import { pendingSignIn } from '../../features/sign-in/pending';
import type { MfaCodePageQuery } from './__generated__/MfaCodePageQuery.graphql';
import type { MfaSetupPageQuery } from './__generated__/MfaSetupPageQuery.graphql';

export const routes = [
  defineRoute<MfaCodePageQuery>({
    path: '/mfa-code',
    layout: 'signedOut',
    redirect: () => (pendingSignIn().step === 'MFA_CODE' ? null : SIGN_IN_PATH),
    page: async () => (await import('./MfaCodePage')).MfaCodePage,
    query: () => import('./__generated__/MfaCodePageQuery.graphql'),
  }),
  defineRoute<MfaSetupPageQuery>({
    path: MFA_SETUP_PATH,
    // It needs a sign-in, but someone who owes a second factor has no viewer yet.
    layout: 'open',
    redirect: ({ viewer }) => (viewer || entryPath() === MFA_SETUP_PATH ? null : SIGN_IN_PATH),
    page: async () => (await import('./MfaSetupPage')).MfaSetupPage,
    query: () => import('./__generated__/MfaSetupPageQuery.graphql'),
  }),
];
