import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import type { BrandDefinition } from '@pavilion/contract';
import { PREVIEW } from '@pavilion/contract/site';

export interface BrandResolver {
  forOrigin(origin: unknown): BrandDefinition | undefined;
  forHost(host: string | undefined): BrandDefinition | undefined;
  /** By a preview's token alone, if there is one. Else by a known Origin, by `refererLocal` in development, or by Host. */
  forRequest(
    headers: IncomingHttpHeaders,
    socketQuery?: Readonly<Record<string, unknown>>,
  ): BrandDefinition | undefined;
}

interface BrandResolverOptions {
  byHostname(hostname: string): BrandDefinition | undefined;
  /** The brand at `localhost` and at a bare address. */
  defaultBrand(): BrandDefinition | undefined;
  byPreviewToken(token: string): BrandDefinition | undefined;
  isDevelopment: boolean;
}

const hostnameOf = (url: unknown): string =>
  typeof url === 'string' && URL.canParse(url) ? new URL(url).hostname : '';

export function createBrandResolver(options: BrandResolverOptions): BrandResolver {
  const { byHostname, defaultBrand, byPreviewToken, isDevelopment } = options;
  const forOrigin: BrandResolver['forOrigin'] = (origin) => byHostname(hostnameOf(origin));

  const forHost: BrandResolver['forHost'] = (host = '') => {
    const hostname = hostnameOf(`http://${host}`);
    const isUnnamed = hostname === 'localhost' || isIP(hostname.replace(/^\[|]$/g, '')) !== 0;
    return byHostname(hostname) ?? (isUnnamed ? defaultBrand() : undefined);
  };

  return {
    forOrigin,
    forHost,
    forRequest(headers, socketQuery) {
      const token = headers[PREVIEW.header] ?? socketQuery?.[PREVIEW.query];
      if (token !== undefined) return typeof token === 'string' ? byPreviewToken(token) : undefined;
      return (
        forOrigin(headers.origin) ??
        (isDevelopment ? forOrigin(headers['refererlocal']) : undefined) ??
        forHost(headers.host)
      );
    },
  };
}
