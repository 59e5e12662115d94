import { BRAND_EXPORT, type BrandExport, MAX_BRAND_EXPORT_BYTES } from '@pavilion/contract/studio';
import { brandExportSchema, brandField } from '@pavilion/contract/studio/schemas';
import { imageAddress, newAnnouncementsSchema, newBannersSchema } from '@pavilion/contract/site/schemas';
import { SITE_TEXT_MAX } from '@pavilion/contract/site';
import { textLine } from '@pavilion/contract/schemas';
import { asUtf8 } from '@pavilion/brand-art';
import type { AppError } from '@pavilion/runtime';
import type { z } from 'zod';
import { invalid } from './context';
import { problemOf } from './problems';

const checkedSchema = brandExportSchema.extend({
  title: textLine(SITE_TEXT_MAX.title).optional(),
  logoUrl: imageAddress.optional(),
  banners: newBannersSchema.optional(),
  announcements: newAnnouncementsSchema.optional(),
});
export type CheckedExport = z.infer<typeof checkedSchema>;

export const refuseFile = (problem: string): AppError => invalid('file', problem);

function jsonOf(bytes: Buffer): Partial<BrandExport> | null {
  try {
    return JSON.parse(asUtf8(bytes).toString()) as Partial<BrandExport> | null;
  } catch {
    throw refuseFile('This is not an exported brand, or only a part of one. Export it again.');
  }
}

/** The file's form is checked here, and what it holds by whoever takes each part. */
export function readExport(bytes: Buffer): CheckedExport {
  if (bytes.length > MAX_BRAND_EXPORT_BYTES)
    throw refuseFile(`An exported brand can have ${MAX_BRAND_EXPORT_BYTES / 1e6} MB at most.`);
  const json = jsonOf(bytes);
  if (json?.format !== BRAND_EXPORT.format) throw refuseFile('This is not an exported brand.');
  if (Number(json.version) > BRAND_EXPORT.version)
    throw refuseFile('This brand was exported by a newer Pavilion. Update this one first.');

  const { data, error } = checkedSchema.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  const field = issue?.path[0] === 'definition' ? brandField.safeParse(issue.path[1]).data : undefined;
  const place = issue?.path.join('.').slice(0, 100);
  throw refuseFile(
    issue && field ? problemOf(field, issue) : `The file is damaged at ${place}. Export it again.`,
  );
}
