import type { Endpoints } from '@pavilion/site-pages';
import { BrandBuildError } from './build-error';

export interface EndpointOptions {
  /** Another provider's API base. */
  api?: string;
  /** That provider's socket origin. Left out, it is the API's. */
  socket?: string;
  /** A Pavilion server on another origin than the site's. */
  server?: string;
}

function parseAddress(flag: string, text: string): URL {
  const address = text.trim().replace(/^ws(s?):/i, 'http$1:');
  const url = URL.canParse(address) ? new URL(address) : null;
  const isPlain = url && /^https?:\/\/[\w.-]+(:\d+)?$/.test(url.origin);
  if (!isPlain || url.username || url.search || url.hash) {
    throw new BrandBuildError(
      `${flag} must be an http or https address with no query or password, such as https://api.example.com, not "${text}".`,
    );
  }
  return url;
}

function parseOrigin(flag: string, text: string, knownPath: string): string {
  const { origin, pathname } = parseAddress(flag, text);
  if (!['/', knownPath, `${knownPath}/`].includes(pathname)) {
    throw new BrandBuildError(
      `${flag} takes an origin, such as ${origin}: the path is always ${knownPath}/.`,
    );
  }
  return origin;
}

export function resolveEndpoints({ api, socket, server }: EndpointOptions): Endpoints {
  if (api === undefined) {
    if (socket !== undefined) throw new BrandBuildError('--socket needs --api.');
    const origin = server === undefined ? '' : parseOrigin('--server', server, '/api');
    return { apiUrl: `${origin}/api`, socketUrl: origin, isProviderMode: false };
  }
  if (server !== undefined) throw new BrandBuildError('Give either --server or --api, not both.');
  const apiUrl = parseAddress('--api', api);
  return {
    apiUrl: apiUrl.href.replace(/\/+$/, ''),
    socketUrl: socket === undefined ? apiUrl.origin : parseOrigin('--socket', socket, '/public'),
    isProviderMode: true,
  };
}
