import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { BrandDefinition } from '@pavilion/contract';
import { markAsFromLan } from '@pavilion/http';
import { renderUnicodeCompact } from 'uqr';
import { listenError } from '../listen-error';
import type { Settings } from '../settings';

const EVERY_ADDRESS = '0.0.0.0';

export interface Lan {
  /** Each brand's address, with its QR code. */
  readonly invitation: string;
  /** Gives a port to each of these that has none, and returns their invitation. */
  open(brands: readonly BrandDefinition[]): Promise<string>;
  close(): void;
}

/** A phone cannot resolve `ID.localhost` to this machine, so here it is the port that tells the brand. */
function doorTo(main: Server, brandId: string): Server {
  const forward =
    (event: 'request' | 'upgrade') =>
    (request: IncomingMessage, ...rest: unknown[]): void => {
      request.headers.host = `${brandId}.localhost`;
      // Either would name another brand, which may play for real money.
      delete request.headers.origin;
      delete request.headers['refererlocal'];
      markAsFromLan(request);
      main.emit(event, request, ...rest);
    };
  return createServer(forward('request')).on('upgrade', forward('upgrade'));
}

function invite(name: string, port: number): string {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  const urls = addresses
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}`);
  const [first] = urls;
  if (!first) return `${name} is on port ${port}, but this machine is on no network.`;
  return `${name} on your network: ${urls.join(' or ')}\n${renderUnicodeCompact(first, { border: 2 })}`;
}

/** Serves each play-money brand to the local network, on the ports after PORT. Staff cannot use them. */
export async function openToLan(
  main: Server,
  brands: readonly BrandDefinition[],
  settings: Settings,
): Promise<Lan> {
  const doors = new Map<string, Server>();
  const close = (): void => doors.forEach((door) => door.close().closeAllConnections());

  async function open(wanted: readonly BrandDefinition[]): Promise<string> {
    const invitations: string[] = [];
    for (const { id, name, moneyMode } of wanted) {
      if (moneyMode !== 'play' || doors.has(id)) continue;
      const PORT = settings.PORT && settings.PORT + 1 + doors.size;
      const door = doorTo(main, id);
      doors.set(id, door);
      await once(door.listen(PORT, EVERY_ADDRESS), 'listening').catch((error: unknown) => {
        throw listenError(error, { ...settings, PORT, HOST: EVERY_ADDRESS });
      });
      invitations.push(invite(name, (door.address() as AddressInfo).port));
    }
    return invitations.join('\n\n');
  }

  const invitation = await open(brands).catch((error: unknown) => {
    close();
    throw error;
  });
  return { invitation, open, close };
}
