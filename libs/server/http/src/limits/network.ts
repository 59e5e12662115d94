import { isIP } from 'node:net';

const IPV6_GROUPS = 8;
const IPV6_NETWORK_GROUPS = 4;

/** An IPv4 address is the same whether or not it came over an IPv6 socket. */
export const plainAddressOf = (ip: string): string =>
  isIP(ip) ? ip.replace(/^::ffff:(?=\d+\.)/i, '') : 'unknown';

/** What limits count by. One IPv6 subscriber has a whole /64, and could otherwise bring a new address to each try. */
export function networkOf(ip: string): string {
  const address = plainAddressOf(ip);
  if (isIP(address) !== 6) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(IPV6_GROUPS - head.length - tail.length).fill('0'), ...tail];
  const network = groups.slice(0, IPV6_NETWORK_GROUPS).map((group) => parseInt(group, 16).toString(16));
  return `${network.join(':')}::/64`;
}
