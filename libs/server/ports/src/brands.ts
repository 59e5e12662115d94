import type { BrandDefinition, BrandStatus } from '@pavilion/contract';

export interface BrandDirectory {
  /** Each published brand, served or not. The studio adds and changes them while the server runs: never keep the list. */
  all(): readonly BrandDefinition[];
  /** Those that players can reach. */
  served(): readonly BrandDefinition[];
  /** It also answers for a draft that was never published, and for `PREVIEW_BRAND_ID`. */
  get(brandId: string): BrandDefinition | undefined;
  /** The brand that serves a lower-case host name with no port: one of its domains, or `ID.localhost`. */
  byHostname(hostname: string): BrandDefinition | undefined;
  /** From memory, so up to a few seconds old on another node. The guard reads the stored one. */
  statusOf(brandId: string): BrandStatus;
}
