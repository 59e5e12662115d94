import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

const fromQuotedPrintable = (body: string) =>
  decodeURIComponent(
    body
      .replaceAll('=\r\n', '')
      .replaceAll('%', '%25')
      .replace(/=([\dA-F]{2})/g, '%$1'),
  );

/** A mail server on a loopback port, which wants a password. While `refusal` is a code, it answers each recipient with it. */
export async function startSmtp() {
  const state = {
    refusal: 0,
    mail: [] as { from: string; to: string[]; headers: string; body: string }[],
  };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss/word' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: (_address, _session, done) =>
      done(state.refusal ? Object.assign(new Error('Not taken'), { responseCode: state.refusal }) : null),
    onData(stream, { envelope: { mailFrom, rcptTo } }, done) {
      void text(stream).then((raw) => {
        const [headers, body] = [
          raw.slice(0, raw.indexOf('\r\n\r\n')),
          raw.slice(raw.indexOf('\r\n\r\n') + 4),
        ];
        state.mail.push({
          from: mailFrom ? mailFrom.address : '',
          to: rcptTo.map(({ address }) => address),
          headers,
          body: headers.includes('quoted-printable') ? fromQuotedPrintable(body) : body,
        });
        done();
      });
    },
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.server.address() as AddressInfo;
  return Object.assign(state, {
    env: { SMTP_URL: `smtp://care:p%40ss%2Fword@127.0.0.1:${port}`, MAIL_FROM: 'care@example.com' },
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  });
}
