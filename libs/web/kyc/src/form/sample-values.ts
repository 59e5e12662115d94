import { DAY_MS } from '@pavilion/contract';
import type { KycState } from '@pavilion/contract/kyc';
import { samplePicture } from '@pavilion/ui-kit';
import type { Labels } from '../use-labels';
import type { KycValues } from './use-kyc-form';

const FIRST_BIRTHDAY = Date.UTC(1960, 0, 1);
/** They end before 1990, when the brand's own sample player was born. */
const BIRTHDAYS = 10_000;

/**
 * A made-up person, with a picture for each file that shows the same details. Each account gets its own number,
 * birthday and address, because shared ones link accounts.
 */
export async function sampleValues(
  { sections, today }: KycState,
  labels: Labels,
  { id, name }: { id: number; name: string },
  mark: string,
): Promise<KycValues> {
  const texts: Record<string, string> = {
    fullName: name,
    dateOfBirth: new Date(FIRST_BIRTHDAY + (id % BIRTHDAYS) * DAY_MS).toISOString().slice(0, 10),
    documentNumber: `SAMPLE-${String(id).padStart(4, '0')}`,
    documentExpiry: `${parseInt(today) + 5}-12-31`,
    address: `${id} Sample Street, Exampleton`,
  };
  const values: KycValues = {};
  for (const section of sections) {
    const lines = section.fields.flatMap((field) => texts[field.name] ?? []);
    for (const field of section.fields) {
      const isFront = field.name === 'identityFront';
      values[field.name] =
        field.kind === 'file'
          ? await samplePicture({
              fileName: `sample-${field.name}.png`,
              title: `${labels.section(section)} · ${labels.field(field)}`,
              lines: [name, ...(isFront ? [texts['dateOfBirth'] ?? ''] : []), ...lines],
              hasPortrait: isFront,
              mark,
            })
          : (texts[field.name] ?? '');
    }
  }
  return values;
}
