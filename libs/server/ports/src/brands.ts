import type { BrandDefinition, BrandStatus } from '@pavilion/contract';

export interface BrandDirectory {
  /** Each brand that is served or has books here, with the operator's run-time overrides applied. */
  all(): readonly BrandDefinition[];
  /** Those that players can reach. */
  served(): readonly BrandDefinition[];
  get(brandId: string): BrandDefinition | undefined;
  /** The brand that serves a lower-case host name with no port: one of its domains, or `ID.localhost`. */
  byHostname(hostname: string): BrandDefinition | undefined;
  /** From memory, so up to a few seconds old on another node. The guard reads the stored one. */
  statusOf(brandId: string): BrandStatus;
}
