// Runs GraphiQL's operations as the signed-in person, unless its Headers pane names a token of its own.
/* global graphqlWs */
(() => {
  const RENEW_AFTER_MS = 60_000;
  let session = { token: null, fetchedAt: 0 };

  async function post(body, headers = {}) {
    const init = {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    };
    return (await fetch('/graphql', init)).json();
  }

  async function refresh() {
    const { data } = await post({ query: 'mutation { sessionRefresh { accessToken } }' });
    session = { token: data?.sessionRefresh?.accessToken, fetchedAt: Date.now() };
  }

  async function signedInHeader() {
    if (!session.token || Date.now() - session.fetchedAt > RENEW_AFTER_MS) {
      // The app's tabs take the same lock, as each refresh replaces the cookie.
      await (navigator.locks?.request('runup.refresh', refresh) ?? refresh());
    }
    return session.token ? { authorization: `Bearer ${session.token}` } : {};
  }

  function isSubscription({ operationName }, documentAST) {
    const operations = documentAST?.definitions.filter(({ kind }) => kind === 'OperationDefinition') ?? [];
    return operations.find(({ name }) => !operationName || name?.value === operationName)?.operation === 'subscription';
  }

  globalThis.runupFetcher = async (parameters, { headers: typed, documentAST } = {}) => {
    const own = Object.fromEntries(new Headers(typed ?? {}));
    const headers = own.authorization ? own : { ...own, ...(await signedInHeader()) };
    if (!isSubscription(parameters, documentAST)) return post(parameters, headers);
    const url = `${location.origin.replace(/^http/, 'ws')}/graphql`;
    return graphqlWs.createClient({ url, connectionParams: headers }).iterate(parameters);
  };
})();
