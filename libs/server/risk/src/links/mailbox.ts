const GMAIL = ['gmail.com', 'googlemail.com'];

/** One spelling for the addresses that reach one mailbox. Only Gmail ignores dots. */
export function mailboxOf(email: string): string {
  const [tagged = '', domain = ''] = email.normalize('NFKC').toLowerCase().split('@');
  const name = tagged.replace(/(?<=.)\+.*/, '');
  return GMAIL.includes(domain) ? `${name.replaceAll('.', '')}@gmail.com` : `${name}@${domain}`;
}
