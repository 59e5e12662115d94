import type { KycState } from '@pavilion/contract/kyc';
import { samplePicture } from '@pavilion/ui-kit';
import type { Labels } from '../use-labels';
import type { KycValues } from './use-kyc-form';

/** A made-up person, with a picture for each file that shows the same details. */
export async function sampleValues(
  { sections, today }: KycState,
  labels: Labels,
  name: string,
  mark: string,
): Promise<KycValues> {
  const texts: Record<string, string> = {
    fullName: name,
    dateOfBirth: '1990-01-01',
    documentNumber: 'SAMPLE-0001',
    documentExpiry: `${parseInt(today) + 5}-12-31`,
    address: '1 Sample Street, Exampleton',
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
