import { builder } from '../../../graphql/builder';
import { RoleEnum } from '../../../graphql/enums';
import { signInToDemo } from '../demo';
import { refreshSession, signOut } from '../sessions';
import { defineVisitMutation, SignInPayload } from './define';

defineVisitMutation('sessionRefresh', {
  description:
    'Exchanges the refresh cookie for a new one and an access token. STALE means that another request just did so.',
  access: 'public',
  payload: SignInPayload,
  resolve: refreshSession,
});

defineVisitMutation('signOut', {
  description: 'Ends this browser’s session, with its tokens and sockets.',
  access: 'public',
  payload: SignInPayload,
  resolve: signOut,
});

defineVisitMutation('demoSignIn', {
  description: 'Signs in as one of the sample school’s people. Only the demo command serves it.',
  access: 'public',
  input: builder.inputType('DemoSignInInput', {
    description: 'Whom to be.',
    fields: (t) => ({ role: t.field({ type: RoleEnum, required: true, description: 'The role to try.' }) }),
  }),
  payload: SignInPayload,
  resolve: (visit, { role }) => signInToDemo(visit, role),
});
