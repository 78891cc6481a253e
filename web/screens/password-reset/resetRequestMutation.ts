import { graphql } from 'react-relay';

export const resetRequestMutation = graphql`
  mutation resetRequestMutation($input: PasswordResetRequestInput!) {
    passwordResetRequest(input: $input) {
      ...useNextStep_progress @relay(mask: false)
    }
  }
`;
