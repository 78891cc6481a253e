import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort } from './ports';

/** A real SMTP server on loopback. Pass `{ SMTP_URL: smtp.url }` to the school; `stop` and `start` make an outage. */
export async function startSmtp() {
  const port = await freePort();
  const messages = [];
  let server;
  const onData = async (stream, { envelope }, done) => {
    const { subject, text, html, headers } = await simpleParser(stream);
    messages.push({ to: envelope.rcptTo[0].address, subject, text, html, headers });
    done();
  };
  const start = () => {
    server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 200,
      onData,
    });
    return new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  };
  await start();
  return {
    url: `smtp://127.0.0.1:${port}`,
    messages,
    to: (address) => messages.filter((message) => message.to === address),
    start,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
