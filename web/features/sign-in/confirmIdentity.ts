// Some changes need a recent sign-in. When the server says so, a dialog asks for one and the change is sent again.
import type { GraphQLTaggedNode, MutationParameters } from 'relay-runtime';
import { useSend, type PayloadOf, type SendOptions } from '../../app/forms/useAction';
import { notify } from '../../ui/notify';
import { createStore } from '../../ui/store';

/** While the dialog is open, the function that it answers through. */
export const confirmation = createStore<((confirmed: boolean) => void) | null>(null);

const needsConfirming = (payload: unknown): boolean =>
  (payload as { errorName?: string } | undefined)?.errorName === 'ConfirmationRequiredException';

function confirmIdentity(): Promise<boolean> {
  return new Promise((resolve) =>
    confirmation.set((confirmed) => {
      confirmation.set(null);
      resolve(confirmed);
    }),
  );
}

/** For a form's `onRefused`. */
export async function retryOnceConfirmed(payload: unknown, retry: () => unknown): Promise<void> {
  if (needsConfirming(payload) && (await confirmIdentity())) retry();
}

/** As `useAction`, for a mutation that selects `errorName`. The screen must mount `ConfirmIdentityDialog`. */
export function useConfirmedAction<Mutation extends MutationParameters>(
  mutation: GraphQLTaggedNode,
  options: SendOptions<Mutation> = {},
): [(variables: Mutation['variables']) => Promise<PayloadOf<Mutation> | null>, boolean] {
  const [send, pending] = useSend<Mutation>(mutation);
  const run = async (variables: Mutation['variables']): Promise<PayloadOf<Mutation> | null> => {
    const outcome = await send(variables, options);
    if (outcome.saved) return outcome.payload;
    if (needsConfirming(outcome.payload)) return (await confirmIdentity()) ? run(variables) : null;
    for (const { message } of outcome.problems) notify.error(message);
    return null;
  };
  return [run, pending];
}
