// The access token lives in memory only. A reload gets a new one with the refresh cookie, which scripts cannot read.
import { common } from '../ui/messages';
import { notify } from '../ui/notify';
import { createStore } from '../ui/store';
import { translate } from '../ui/text';
import { messages } from './messages';
import { postGraphQL } from './request';

export const HOME_PATH = '/account';
export const SIGN_IN_PATH = '/signin';

const RETURN_KEY = 'runup.returnTo';
const SIGN_OUT_DELAY_MS = 80;

/** Rises whenever the identity changes. The Relay store, the socket and the router are then made anew. */
export const sessionNumber = createStore(0);

/** Undefined until the cookie has been tried. */
let token: string | null | undefined;
let refreshing: Promise<string | null> | undefined;

const otherTabs = new BroadcastChannel('runup.session');
otherTabs.onmessage = (): void => restart(undefined);

function restart(accessToken: string | null | undefined, path?: string): void {
  token = accessToken;
  refreshing = undefined;
  if (path) history.replaceState(null, '', path);
  sessionNumber.set(sessionNumber.get() + 1);
}

async function exchangeCookie(): Promise<string | null> {
  const { data, errors } = await postGraphQL<{ sessionRefresh: { accessToken: string | null } | null }>(
    null,
    'mutation SessionRefresh { sessionRefresh { accessToken } }',
  );
  if (!data?.sessionRefresh) throw new Error(errors?.[0]?.message ?? translate(common.unexpected));
  return data.sessionRefresh.accessToken;
}

async function refresh(): Promise<string | null> {
  const startedIn = sessionNumber.get();
  // The cookie rotates, so tabs take turns. Locks exist only on HTTPS and localhost.
  const renewed = await ('locks' in navigator
    ? navigator.locks.request('runup.refresh', exchangeCookie)
    : exchangeCookie());
  if (startedIn !== sessionNumber.get()) return null;
  if (token && !renewed) {
    notify.error(messages.sessionExpired);
    restart(null);
  }
  token = renewed;
  return renewed;
}

/** Null when the session is over. A network failure rejects, and leaves the session as it was. */
export function refreshAccessToken(): Promise<string | null> {
  refreshing ??= refresh().finally(() => (refreshing = undefined));
  return refreshing;
}

export const accessToken = async (): Promise<string | null> => (token === undefined ? refreshAccessToken() : token);

/** Sends with the current token and, if the server turns that down, once more with a new one. */
export async function withAccessToken<Result>(
  send: (token: string | null) => Promise<Result>,
  wasTurnedDown: (result: Result) => boolean,
): Promise<Result> {
  const used = await accessToken();
  const result = await send(used);
  if (!used || !wasTurnedDown(result)) return result;
  const renewed = await refreshAccessToken();
  return renewed ? send(renewed) : result;
}

export function rememberReturnPath(path: string): void {
  sessionStorage.setItem(RETURN_KEY, path);
}

function takeReturnPath(): string {
  const path = sessionStorage.getItem(RETURN_KEY);
  sessionStorage.removeItem(RETURN_KEY);
  return path ?? HOME_PATH;
}

/** Opens `path`, or else the page that was asked for before signing in. */
export function startSession(newToken: string, path: string = takeReturnPath()): void {
  restart(newToken, path);
  otherTabs.postMessage('changed');
}

export async function signOut(): Promise<void> {
  await postGraphQL(token ?? null, 'mutation SignOut { signOut { __typename } }');
  await new Promise((resolve) => setTimeout(resolve, SIGN_OUT_DELAY_MS));
  sessionStorage.clear();
  restart(null, SIGN_IN_PATH);
  otherTabs.postMessage('changed');
}
