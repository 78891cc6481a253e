import { graphql } from 'react-relay';

export const signInMutation = graphql`
  mutation signInMutation($input: SignInInput!) {
    signIn(input: $input) {
      ...useNextStep_progress @relay(mask: false)
    }
  }
`;
