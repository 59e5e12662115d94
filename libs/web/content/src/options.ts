import type { ArticleId } from '@pavilion/contract';
import type { PageText } from '@pavilion/contract/site';

export type LoadText = () => Promise<{ default: PageText }>;

export interface HelpOrganisation {
  name: string;
  /** A two-letter country code. Left out, the organisation is shown as international. */
  country?: string;
  url: string;
  phone?: string;
}

export interface ContentOptions {
  /** A replaced page is replaced in every language: the brand's default one, or else English, stands in for one that is left out. */
  pages?: Partial<Record<ArticleId, Record<string, LoadText>>>;
  /** Replaces the list on the responsible gaming page. */
  helpOrganisations?: readonly HelpOrganisation[];
  /** Shown on the contact page. */
  contactEmail?: string;
}
