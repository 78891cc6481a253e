import {
  Environment,
  Network,
  RecordSource,
  Store,
  type GraphQLResponse,
  type RequestParameters,
  type Variables,
} from 'relay-runtime';
import { common } from '../../ui/messages';
import { notify } from '../../ui/notify';
import { translate } from '../../ui/text';
import { messages } from '../messages';
import { postGraphQL, type GraphQLResult } from '../request';
import { withAccessToken } from '../session';
import { openSocket } from './socket';

/** These leave a null that the screen explains itself. */
const EXPECTED_CODES = ['FORBIDDEN', 'NOT_FOUND', 'UNAUTHENTICATED'];

const isUnauthenticated = ({ errors }: GraphQLResult): boolean =>
  errors?.some((error) => error.extensions?.code === 'UNAUTHENTICATED') ?? false;

async function fetchOperation(operation: RequestParameters, variables: Variables): Promise<GraphQLResponse> {
  const result = await withAccessToken(
    (token) => postGraphQL(token, operation.text ?? '', variables),
    isUnauthenticated,
  );
  const { data, errors = [] } = result;
  const faults = errors.filter((error) => !EXPECTED_CODES.includes(error.extensions?.code ?? ''));
  const isEmpty = Object.values(data ?? {}).every((value) => value === null);
  const failures = operation.operationKind === 'mutation' ? errors : faults;
  if (!data || (isEmpty && failures.length > 0)) throw new Error(errors[0]?.message ?? translate(common.unexpected));
  if (faults.length > 0) notify.error(messages.partlyLoaded);
  return result as GraphQLResponse;
}

/** One per session, so that nothing of one person's data outlives their sign-out. */
export function openEnvironment(): { environment: Environment; close: () => void } {
  const { subscribe, close } = openSocket();
  const network = Network.create(fetchOperation, subscribe);
  return { environment: new Environment({ network, store: new Store(new RecordSource()) }), close };
}
