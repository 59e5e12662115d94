import { basename, join } from 'node:path';
import { SOCKET_PATH } from '@pavilion/contract';
import { lookOf, OWN_ORIGIN, renderDocument, tag } from '@pavilion/site-pages';
import { type InlineConfig, mergeConfig, type Plugin, type ViteDevServer } from 'vite';
import { checkDefinition } from './definition';
import { webConfig } from './vite-config';
import { brandFolder, WORKSPACE_ROOT } from './workspace';

async function renderDevPage(server: ViteDevServer, id: string): Promise<string> {
  const brand = checkDefinition((await server.ssrLoadModule('/src/brand.ts')).brand, id);
  return renderDocument({
    brand,
    endpoints: { ...OWN_ORIGIN, isDevelopment: true },
    tokens: lookOf(brand).css,
    css: '',
    head: [tag('link', { rel: 'icon', href: brand.icon })],
    entryUrl: '/src/main.tsx',
  });
}

type RenderPage = (server: ViteDevServer) => Promise<string>;

const devPage = (render: RenderPage): Plugin => ({
  name: 'pavilion:dev-page',
  configureServer: (server) => () =>
    server.middlewares.use((request, response, next) => {
      if (!request.headers.accept?.includes('text/html')) return next();
      render(server)
        .then((page) => server.transformIndexHtml(request.url ?? '/', page))
        .then((page) => response.setHeader('Content-Type', 'text/html').end(page), next);
    }),
});

/** An app with hot reload. Its calls and sockets are passed on to the server at `serverUrl`. */
export const devConfig = (root: string, serverUrl: string, render: RenderPage): InlineConfig =>
  mergeConfig(webConfig(), {
    root,
    configFile: false,
    appType: 'custom',
    cacheDir: join(WORKSPACE_ROOT, 'node_modules/.vite', basename(root)),
    plugins: [devPage(render)],
    optimizeDeps: { entries: ['src/main.tsx'] },
    server: {
      fs: { allow: ['apps', 'libs', 'node_modules'].map((folder) => join(WORKSPACE_ROOT, folder)) },
      // The Host header is kept, since the server tells the brand by it.
      proxy: {
        '^/(api|assets|preview)/': { target: serverUrl },
        [SOCKET_PATH]: { target: serverUrl, ws: true },
      },
    },
  } satisfies InlineConfig);

export const brandDevConfig = (id: string, serverUrl: string): InlineConfig =>
  devConfig(brandFolder(id), serverUrl, (server) => renderDevPage(server, id));
