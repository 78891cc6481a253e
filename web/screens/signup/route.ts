import { defineRoute } from '../../app/routing/defineRoute';
import { SIGN_IN_PATH } from '../../app/session';
import { pendingSignIn } from '../../features/sign-in/pending';
import type { SignUpPageQuery } from './__generated__/SignUpPageQuery.graphql';

export const routes = [
  defineRoute<SignUpPageQuery>({
    path: '/signup',
    layout: 'signedOut',
    page: async () => (await import('./SignUpPage')).SignUpPage,
    query: () => import('./__generated__/SignUpPageQuery.graphql'),
  }),
  defineRoute({
    path: '/verify',
    layout: 'signedOut',
    redirect: () => (pendingSignIn().step === 'VERIFY' ? null : SIGN_IN_PATH),
    page: async () => (await import('./VerifyPage')).VerifyPage,
  }),
];
