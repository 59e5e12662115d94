import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import type { BrandDefinition } from '@pavilion/contract';

export interface BrandResolver {
  forOrigin(origin: unknown): BrandDefinition | undefined;
  forHost(host: string | undefined): BrandDefinition | undefined;
  /** By a known Origin, else by `refererLocal` in development, else by Host. */
  forRequest(headers: IncomingHttpHeaders): BrandDefinition | undefined;
}

interface BrandResolverOptions {
  byHostname(hostname: string): BrandDefinition | undefined;
  /** The brand at `localhost` and at a bare address. */
  defaultBrand(): BrandDefinition | undefined;
  isDevelopment: boolean;
}

const hostnameOf = (url: unknown): string =>
  typeof url === 'string' && URL.canParse(url) ? new URL(url).hostname : '';

export function createBrandResolver(options: BrandResolverOptions): BrandResolver {
  const { byHostname, defaultBrand, isDevelopment } = options;
  const forOrigin: BrandResolver['forOrigin'] = (origin) => byHostname(hostnameOf(origin));

  const forHost: BrandResolver['forHost'] = (host = '') => {
    const hostname = hostnameOf(`http://${host}`);
    const isUnnamed = hostname === 'localhost' || isIP(hostname.replace(/^\[|]$/g, '')) !== 0;
    return byHostname(hostname) ?? (isUnnamed ? defaultBrand() : undefined);
  };

  return {
    forOrigin,
    forHost,
    forRequest: (headers) =>
      forOrigin(headers.origin) ??
      (isDevelopment ? forOrigin(headers['refererlocal']) : undefined) ??
      forHost(headers.host),
  };
}
