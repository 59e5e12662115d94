import type { PageFigure } from '@pavilion/contract/site';
import type { ReactNode } from 'react';
import type { ContentOptions } from '../options';
import { FancyRules } from './fancy-rules';
import { HelpOrganisations } from './help-organisations';
import { HoldExample, SettlementExample } from './money-examples';
import { KeyFigures, Ladder, MatchingExample } from './price-figures';

/** A part of a page that is worked out from the brand's settings rather than written. */
export function Figure({ name, options }: { name: string; options: ContentOptions }): ReactNode {
  const figures: Record<PageFigure, ReactNode> = {
    keyFigures: <KeyFigures />,
    ladder: <Ladder />,
    matching: <MatchingExample />,
    holds: <HoldExample />,
    commission: <SettlementExample />,
    deadHeat: <SettlementExample isDeadHeat />,
    fancyRules: <FancyRules />,
    helpOrganisations: <HelpOrganisations list={options.helpOrganisations} />,
  };
  if (name in figures) return figures[name as PageFigure];
  throw new Error(`"figure": "${name}" is not one of ${Object.keys(figures).join(', ')}.`);
}
