import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';

/** A stand-in for Twilio's Messages API on loopback. Push onto `failures` the statuses that it should answer next. */
export async function startTwilio() {
  const requests = [];
  const failures = [];
  const server = http.createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const status = failures.shift() ?? 201;
    requests.push({ path: request.url, authorization: request.headers.authorization, form, status, text: form.Body });
    response.writeHead(status, { 'content-type': 'application/json', connection: 'close' }).end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    env: {
      TWILIO_ENDPOINT: `http://127.0.0.1:${server.address().port}`,
      TWILIO_ACCOUNT_SID: 'ACtest',
      TWILIO_AUTH_TOKEN: 'not-a-real-token',
      TWILIO_FROM: '+12125550100',
    },
    requests,
    failures,
    to: (number) => requests.filter(({ form, status }) => form.To === number && status === 201),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
