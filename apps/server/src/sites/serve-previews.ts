import type { Brands } from '@pavilion/brands';
import { PREVIEW } from '@pavilion/contract/site';
import type { FastifyInstance } from 'fastify';
import type { StudioPages } from './studio-pages';

const ENDED = 'This preview link has ended. Ask for a new one.';

/** A draft's site, on every host, for whoever has its link. */
export function servePreviews(app: FastifyInstance, brands: Brands, pages: StudioPages): void {
  for (const rest of ['', '/*'])
    app.get<{ Params: { token: string } }>(
      `${PREVIEW.path}:token${rest}`,
      { schema: { hide: true } },
      async ({ params: { token } }, reply) => {
        void reply.headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
        const draft = await brands.previewOf(token);
        if (!draft) return reply.code(404).send(ENDED);
        const { html, policy } = await pages.previewOf(draft, token);
        return reply.header('content-security-policy', policy).type('text/html; charset=utf-8').send(html);
      },
    );
}
