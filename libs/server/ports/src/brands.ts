import type { BrandDefinition, BrandStatus } from '@pavilion/contract';

export interface BrandDirectory {
  /** Each published brand, served or not. The studio adds and changes them while the server runs: never keep the list. */
  all(): readonly BrandDefinition[];
  /** Those that players can reach. */
  served(): readonly BrandDefinition[];
  /** Those that prices and games are kept up for: `all`, and the preview's brand while a preview is in use. */
  inPlay(): readonly BrandDefinition[];
  /** For work that was done for each brand at start. Every node hears of a publish, and must not wait in the listener. */
  onPublish(listener: () => void): void;
  /** The lowest rate that has been in force since a bet was placed, so that a rise never reaches an open bet. */
  commissionSince(brandId: string, placedAt: Date): number;
  /** It also answers for a draft that was never published, and for `PREVIEW_BRAND_ID`. */
  get(brandId: string): BrandDefinition | undefined;
  /** The brand that serves a lower-case host name with no port: one of its domains, or `ID.localhost`. */
  byHostname(hostname: string): BrandDefinition | undefined;
  /** From memory, so up to a few seconds old on another node. The guard reads the stored one. */
  statusOf(brandId: string): BrandStatus;
  /** The zone by which the brand's days begin and end, in reports and lists. */
  timeZoneOf(brandId: string): string;
}

/** A text that the brand has written itself, in the first of these languages that has it. */
export type BrandTexts = (
  brand: BrandDefinition,
  languages: readonly string[],
  namespace: string,
  key: string,
) => Promise<string | undefined>;
