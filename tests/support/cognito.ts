import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { inPackage } from '../../server/platform/package-root';
import { freePort } from './ports';

/** Every code that the pool "sends". */
export const POOL_CODE = '482913';

async function startCognitoLocal() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'runup-cognito-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  fs.mkdirSync(path.join(folder, '.cognito'));
  fs.writeFileSync(
    path.join(folder, '.cognito/config.json'),
    JSON.stringify({ TokenConfig: { IssuerDomain: url }, ServerConfig: { hostname: '127.0.0.1', port } }),
  );
  const env = {
    HOST: '127.0.0.1',
    PORT: String(port),
    CODE: POOL_CODE,
    HOME: folder,
    AWS_EC2_METADATA_DISABLED: 'true',
  };
  const child = spawn(process.execPath, [inPackage('node_modules/cognito-local/lib/bin/start.js')], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (line) => String(line).includes('running on') && resolve());
    exited.then(() => reject(new Error('cognito-local ended')));
  });
  const stop = async () => {
    child.kill();
    await exited;
    fs.rmSync(folder, { recursive: true, force: true });
  };
  return { url, stop };
}

/**
 * One pool in cognito-local, behind a loopback proxy that answers the calls it lacks. `mockOnce(operation, answer)`
 * answers one call with `answer(body)`; an answer with `__type` is an error.
 */
export async function startCognito() {
  const local = await startCognitoLocal();
  const call = async (operation, body) => {
    const headers = {
      'content-type': 'application/x-amz-json-1.1',
      'x-amz-target': `AWSCognitoIdentityProviderService.${operation}`,
    };
    return JSON.parse(
      (await (await fetch(local.url, { method: 'POST', headers, body: JSON.stringify(body) })).text()) || '{}',
    );
  };
  const calls = [];
  const mocks = [];
  const proxy = http.createServer(async (request, response) => {
    const operation = request.headers['x-amz-target'].split('.')[1];
    const body = JSON.parse(await text(request));
    calls.push({ operation, body });
    const mock = mocks[0]?.operation === operation ? mocks.shift() : null;
    const answer = mock
      ? await mock.answer(body)
      : operation === 'ResendConfirmationCode'
        ? {}
        : await call(operation, body);
    response.writeHead(answer.__type ? 400 : 200, { connection: 'close' }).end(JSON.stringify(answer));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const UserPoolId = (
    await call('CreateUserPool', {
      PoolName: 'school',
      UsernameAttributes: ['email'],
      AutoVerifiedAttributes: ['email'],
      MfaConfiguration: 'OPTIONAL',
    })
  ).UserPool.Id;
  const addClient = async () =>
    (await call('CreateUserPoolClient', { UserPoolId, ClientName: 'runup' })).UserPoolClient.ClientId;
  const clientId = await addClient();
  const issuer = `${local.url}/${UserPoolId}`;
  const tokensFor = (email, password, ClientId = clientId) =>
    call('InitiateAuth', {
      ClientId,
      AuthFlow: 'USER_PASSWORD_AUTH',
      AuthParameters: { USERNAME: email, PASSWORD: password },
    });

  return {
    env: {
      COGNITO_NYC_POOL_ID: UserPoolId,
      COGNITO_NYC_CLIENT_ID: clientId,
      COGNITO_NYC_ENDPOINT: `http://127.0.0.1:${proxy.address().port}`,
      COGNITO_NYC_ISSUER: issuer,
      COGNITO_NYC_JWKS_URL: `${issuer}/.well-known/jwks.json`,
    },
    call,
    calls,
    addClient,
    tokensFor,
    mockOnce: (operation, answer) => mocks.push({ operation, answer }),

    async addUser(email, password, { group, verified = true, temporary = false, phone } = {}) {
      const attributes = { email, ...(verified && { email_verified: 'true' }), ...(phone && { phone_number: phone }) };
      const UserAttributes = Object.entries(attributes).map(([Name, Value]) => ({ Name, Value }));
      const { User } = await call('AdminCreateUser', {
        UserPoolId,
        Username: email,
        TemporaryPassword: password,
        MessageAction: 'SUPPRESS',
        UserAttributes,
      });
      const user = { UserPoolId, Username: User.Username };
      if (!temporary) await call('AdminSetUserPassword', { ...user, Password: password, Permanent: true });
      if (!group) return;
      await call('CreateGroup', { UserPoolId, GroupName: group });
      await call('AdminAddUserToGroup', { ...user, GroupName: group });
    },

    async stop() {
      await new Promise((resolve) => proxy.close(resolve));
      await local.stop();
    },
  };
}
