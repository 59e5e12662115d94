import { DAY_MS } from '@pavilion/contract';
import type { Platform } from '@pavilion/ports';
import { sql } from 'kysely';

/** Time to finish the form that a file was uploaded for. */
const KEPT_UNUSED_MS = DAY_MS;

/** A file stays while its name is anywhere in its brand's row, which holds the draft and the banners, or in a version. */
export async function dropUnusedFiles({ database, clock }: Platform): Promise<void> {
  await sql`
    delete from brand_pictures as file
    where file.uploaded_at < ${new Date(clock.now() - KEPT_UNUSED_MS)}
      and file.name not in (
        select (regexp_matches(used.text, '[0-9a-f]{32}[.][a-z0-9]+', 'g'))[1]
        from (
          select concat(logo_url, banners, published, draft) as text from brands
          union all
          select concat(fields, changes) from brand_versions
        ) as used
      )`.execute(database.db);
}
