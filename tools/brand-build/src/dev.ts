import { join } from 'node:path';
import { SOCKET_PATH } from '@pavilion/contract';
import { type InlineConfig, mergeConfig, type Plugin, type ViteDevServer } from 'vite';
import { checkDefinition } from './definition';
import { renderDocument, tag } from './document';
import { resolveEndpoints } from './endpoints';
import { lookOf } from './look';
import { webConfig } from './vite-config';
import { brandFolder, WORKSPACE_ROOT } from './workspace';

async function renderDevPage(server: ViteDevServer, id: string, url: string): Promise<string> {
  const brand = checkDefinition((await server.ssrLoadModule('/src/brand.ts')).brand, id);
  const page = renderDocument({
    brand,
    endpoints: { ...resolveEndpoints({}), isDevelopment: true },
    css: lookOf(brand).css,
    head: [tag('link', { rel: 'icon', href: brand.icon })],
    entryUrl: '/src/main.tsx',
  });
  return server.transformIndexHtml(url, page);
}

const devPage = (id: string): Plugin => ({
  name: 'pavilion:dev-page',
  configureServer: (server) => () =>
    server.middlewares.use((request, response, next) => {
      if (!request.headers.accept?.includes('text/html')) return next();
      renderDevPage(server, id, request.url ?? '/').then(
        (page) => response.setHeader('Content-Type', 'text/html').end(page),
        next,
      );
    }),
});

/** One brand with hot reload. Its calls and sockets are passed on to the server at `serverUrl`. */
export function brandDevConfig(id: string, serverUrl: string): InlineConfig {
  const root = brandFolder(id);
  return mergeConfig(webConfig(), {
    root,
    configFile: false,
    appType: 'custom',
    cacheDir: join(WORKSPACE_ROOT, 'node_modules/.vite', id),
    plugins: [devPage(id)],
    optimizeDeps: { entries: ['src/main.tsx'] },
    server: {
      fs: { allow: ['apps', 'libs', 'node_modules'].map((folder) => join(WORKSPACE_ROOT, folder)) },
      // The Host header is kept, since the server tells the brand by it.
      proxy: { '/api/': { target: serverUrl }, [SOCKET_PATH]: { target: serverUrl, ws: true } },
    },
  } satisfies InlineConfig);
}
