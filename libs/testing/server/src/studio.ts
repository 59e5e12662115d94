import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Client } from './client';

export const fontFile = (subset: string) =>
  readFileSync(
    createRequire(import.meta.url).resolve(
      `@fontsource-variable/oswald/files/oswald-${subset}-wght-normal.woff2`,
    ),
  );

export const wordmark = (colour: string, stroke = 10) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 100"><path d="M20 20h360v60H20z" fill="none" stroke="${colour}" stroke-width="${stroke}"/></svg>`,
  );

/** One brand's routes in the studio, as one member of staff. */
export function studioOf(staff: Client, id: string) {
  const path = `/admin/brands/${id}`;
  return {
    id,
    path,
    draft: () => staff.ok('get', `${path}/draft`),
    trySave: (changes: object, seen?: object) => staff.post(`${path}/draft`, { changes, seen }),
    save: (changes: object) => staff.ok('post', `${path}/draft`, { changes }),
    publish: () => staff.ok('post', `${path}/publish`, {}),
    async change(changes: object) {
      await this.save(changes);
      return this.publish();
    },
    restore: (version: number) => staff.ok('post', `${path}/restore`, { version }),
    versions: async () => (await staff.ok('get', `${path}/versions`)).items,
    async previewHeaders() {
      return { 'x-preview': (await this.draft()).previewPath.split('/').at(-1) };
    },
  };
}

export const newBrand = async (staff: Client, name: string, more: object = {}) =>
  studioOf(staff, (await staff.ok('post', '/admin/brands', { name, accent: 'crimson', ...more })).id);
