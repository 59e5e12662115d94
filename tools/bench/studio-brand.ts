import type { BrandDefinition, Focus } from '@pavilion/contract';
import type { Draft } from '@pavilion/contract/studio';
import { type Call, dataOf, jsonCall } from '@pavilion/stack';

/** Makes a brand in the studio from a starting point, and publishes it as it is. */
export async function launchBrand(
  port: number,
  staff: Call['headers'],
  focus: Focus,
): Promise<BrandDefinition> {
  const brand = { name: `Studio ${focus}`, accent: 'gold', focus };
  const { id } = await dataOf<{ id: string }>(port, jsonCall('/admin/brands', brand, staff));
  return (await dataOf<Draft>(port, jsonCall(`/admin/brands/${id}/publish`, {}, staff))).definition;
}
