import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ScreenProps } from '../../app/routing/defineRoute';
import { DemoMail } from '../../features/sign-in/DemoMail';
import { pendingSignIn, type Progress } from '../../features/sign-in/pending';
import { SecondFactor } from '../../features/sign-in/SecondFactor';
import { StepCard } from '../../features/sign-in/StepCard';
import { useNextStep } from '../../features/sign-in/useNextStep';
import { useText } from '../../ui/text';
import type { MfaCodePageQuery } from './__generated__/MfaCodePageQuery.graphql';
import { messages } from './messages';

const query = graphql`
  query MfaCodePageQuery {
    signInOptions {
      schools {
        code
        usesPool
      }
    }
  }
`;

export function MfaCodePage({ queryRef }: ScreenProps<MfaCodePageQuery>): ReactNode {
  const t = useText();
  const { schools } = usePreloadedQuery<MfaCodePageQuery>(query, queryRef).signInOptions;
  const nextStep = useNextStep();
  const [pending, setPending] = useState(pendingSignIn);

  function advance(progress: Progress): void {
    nextStep(progress);
    if (progress.step === 'MFA_CODE') setPending(pendingSignIn());
  }

  return (
    <StepCard title={t(messages.codeTitle)}>
      {pending.factor === 'EMAIL' && <DemoMail />}
      <SecondFactor
        pending={pending}
        onProgress={advance}
        usesPool={schools.some(({ code, usesPool }) => usesPool && code === pending.school)}
      />
    </StepCard>
  );
}
