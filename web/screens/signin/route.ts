import { defineRoute } from '../../app/routing/defineRoute';
import { SIGN_IN_PATH } from '../../app/session';
import { pendingSignIn } from '../../features/sign-in/pending';
import type { SignInPageQuery } from './__generated__/SignInPageQuery.graphql';

export const routes = [
  defineRoute<SignInPageQuery>({
    path: SIGN_IN_PATH,
    layout: 'signedOut',
    page: async () => (await import('./SignInPage')).SignInPage,
    query: () => import('./__generated__/SignInPageQuery.graphql'),
  }),
  defineRoute({
    path: '/new-password',
    layout: 'signedOut',
    redirect: () => (pendingSignIn().step === 'NEW_PASSWORD' ? null : SIGN_IN_PATH),
    page: async () => (await import('./NewPasswordPage')).NewPasswordPage,
  }),
];
