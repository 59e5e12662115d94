import type { BrandDefinition } from '@pavilion/contract';

export interface BrandRequest {
  name?: string;
  accent?: string;
  focus?: string;
  logo?: string;
  features?: string[];
  /** The file of an exported brand. */
  from?: string;
}

type Needed = 'id' | 'name' | 'logos' | 'icon' | 'theme' | 'features';

/** A brand app before it is written as source. */
export interface BrandPlan {
  /** Where these name a file, it is by its key in `assets`. */
  fields: Pick<BrandDefinition, Needed> & Partial<BrandDefinition>;
  /** Fields that go into a JSON file, because there may be many. */
  settings?: Partial<BrandDefinition>;
  /** By file name. */
  assets: Map<string, string | Buffer>;
  /** What an export held that a brand app cannot, a sentence each. */
  leftBehind: string[];
}
