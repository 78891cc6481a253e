import { createClient } from 'graphql-ws';
import { expect } from 'vitest';
import WebSocket from 'ws';

/** Talks to a server as an outside script would. With no token it is a signed-out visitor. */
export function apiClient(url, token) {
  const authorization = token ? { authorization: `Bearer ${token}` } : {};

  const fetchPath = (path, options = {}) =>
    fetch(new URL(path, url), { ...options, headers: { ...authorization, ...options.headers } });

  /** The whole response: `{ data, errors }`. */
  const request = async (query, variables, headers = {}) => {
    const body = JSON.stringify({ query, variables });
    return (
      await fetchPath('/graphql', { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } })
    ).json();
  };

  /** The data of a request that must have no top-level error. */
  const query = async (document, variables) => {
    const { data, errors } = await request(document, variables);
    if (errors) throw new Error(errors.map((error) => `${error.extensions?.code}: ${error.message}`).join('\n'));
    return data;
  };

  const documentFor = async (name, selection) => {
    const { schema } = await import('../../server/graphql/schema');
    const mutation = schema.getMutationType().getFields()[name];
    if (!mutation) throw new Error(`There is no mutation ${name}.`);
    const [input] = mutation.args;
    const fields = `{ ${selection} userErrors { code field message } }`;
    return input
      ? `mutation($input: ${input.type}) { ${name}(input: $input) ${fields} }`
      : `mutation { ${name} ${fields} }`;
  };

  /** A mutation's payload, refused or not: `attempt('personCreate', { … }, 'person { id }')`. */
  const attempt = async (name, input, selection = '') =>
    (await query(await documentFor(name, selection), { input }))[name];

  /** The payload of a mutation that must succeed. */
  const mutate = async (name, input, selection) => {
    const payload = await attempt(name, input, selection);
    expect(payload.userErrors).toEqual([]);
    return payload;
  };

  /** The code of a mutation's top-level error, such as FORBIDDEN, or undefined. */
  const denial = async (name, input) =>
    (await request(await documentFor(name, ''), { input })).errors?.[0].extensions.code;

  /** Resolves once the server is listening. Wait for events with `expect.poll(() => feed.events)`. */
  const subscribe = async (document, variables) => {
    const feed = { events: [], errors: [], closeCode: null };
    const client = createClient({
      url: `${url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: authorization,
      retryAttempts: 0,
      on: { closed: (event) => (feed.closeCode = event.code) },
    });
    const next = ({ data, errors = [] }) => {
      if (data) feed.events.push(Object.values(data)[0]);
      feed.errors.push(...errors);
    };
    client.subscribe(
      { query: document, variables },
      { next, error: (errors) => feed.errors.push(...[errors].flat()), complete() {} },
    );
    // The protocol acknowledges no subscription, but a second operation is answered after the first was taken up.
    await new Promise((resolve) =>
      client.subscribe({ query: '{ __typename }' }, { next() {}, error: resolve, complete: resolve }),
    );
    return Object.assign(feed, { close: () => client.dispose() });
  };

  return { token, fetch: fetchPath, request, query, attempt, mutate, denial, subscribe };
}
