import type { Site } from '@pavilion/app-kit';
import type { PublishedBrand } from '@pavilion/contract/site';
import { siteClient } from '../endpoints/site';
import type { Runtime } from '../runtime/runtime';
import { rebrand } from './rebrand';

const publishedQuery = siteClient.get('/app/brand');

const STORED_FILE = /(?<=["'(])\/api\/(?=pictures\/|brand-files\/)/g;

/** Fetches the brand as it is now published, and gives the site for it. */
export async function takePublished({ site, store }: Runtime): Promise<{ site: Site; version: number }> {
  const { data, error } = await store.dispatch(publishedQuery.read());
  if (!data) throw error;
  // A site that is hosted elsewhere finds the studio's files on the server.
  const { definition, css, version }: PublishedBrand = JSON.parse(
    JSON.stringify(data).replace(STORED_FILE, `${site.connection.apiUrl}/`),
  );
  return { site: await rebrand(site, definition, css), version };
}
