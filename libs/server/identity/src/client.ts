import { networkOf, plainAddressOf } from '@pavilion/http';
import type { FastifyRequest } from 'fastify';

const MAX_USER_AGENT = 300;

export const OWN_BROWSER_COOKIE = 'own_browser';

/** Who is calling, as far as the connection tells. */
export interface Client {
  address: string;
  /** What limits count by. */
  network: string;
  userAgent: string;
  /** From the browser's last sign-in. */
  mark?: string;
  /** Accept-Language, which the site sets to the language on screen. */
  language?: string;
}

export const clientOf = ({ ip, headers, cookies }: FastifyRequest): Client => ({
  address: plainAddressOf(ip),
  network: networkOf(ip),
  userAgent: (headers['user-agent'] ?? '').slice(0, MAX_USER_AGENT),
  mark: cookies[OWN_BROWSER_COOKIE],
  language: headers['accept-language'],
});
