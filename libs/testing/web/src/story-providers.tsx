import type { Brand } from '@pavilion/app-kit';
import type { Language } from '@pavilion/contract';
import type { ThemeMode } from '@pavilion/session';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { createTestSite, loadTexts, type Scenario, type TestSite } from './create-test-site';
import { Stage } from './stage';

export interface StoryProvidersProps {
  brand: Brand;
  language: Language;
  theme: ThemeMode;
  /** A story's parameters, of which `pavilion` is its scenario. */
  parameters: { pavilion?: Scenario };
  children: ReactNode;
}

/** Runs a story on the real providers and a mocked API and socket. */
export function StoryProviders({
  brand,
  language,
  theme,
  parameters,
  children,
}: StoryProvidersProps): ReactNode {
  // Storybook passes fresh parameters at each change of a control, which must not restart the story.
  const [scenario] = useState(parameters.pavilion ?? {});
  const [run, setRun] = useState<{ site: TestSite; count: number }>();

  useLayoutEffect(() => {
    const site = createTestSite({ language, theme, ...scenario, brand: { ...brand, ...scenario.brand } });
    let isCurrent = true;
    void loadTexts(site).then(() => {
      if (isCurrent) setRun((last) => ({ site, count: (last?.count ?? 0) + 1 }));
    });
    return () => {
      isCurrent = false;
      site.close();
    };
  }, [brand, language, theme, scenario]);

  if (!run) return null;
  return (
    <Stage key={run.count} site={run.site} scenario={scenario}>
      {children}
    </Stage>
  );
}
