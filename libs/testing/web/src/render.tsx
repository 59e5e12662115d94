import { dismissToasts } from '@pavilion/ui-kit';
import { act, render, type RenderResult } from '@testing-library/react';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import { type ReactNode, useEffect } from 'react';
import type { Location } from 'react-router-dom';
import { createTestSite, loadTexts, type Scenario, type TestSite } from './create-test-site';
import { Stage } from './stage';

export interface Rendered extends TestSite, Pick<RenderResult, 'container' | 'unmount'> {
  user: UserEvent;
  /** The router's path and query. */
  address(): string;
}

function CloseAtEnd({ site }: { site: TestSite }): null {
  useEffect(
    () => () => {
      site.close();
      dismissToasts();
    },
    [site],
  );
  return null;
}

/** Renders one view inside the real providers. It resolves once the texts are loaded. */
export async function renderView(view: ReactNode, scenario: Scenario = {}): Promise<Rendered> {
  const site = createTestSite(scenario);
  await loadTexts(site);

  let location: Location | undefined;
  const { container, unmount } = await act(async () =>
    render(
      <>
        <Stage site={site} scenario={scenario} onLocation={(next) => (location = next)}>
          {view}
        </Stage>
        <CloseAtEnd site={site} />
      </>,
    ),
  );
  return {
    ...site,
    container,
    unmount,
    user: userEvent.setup(),
    address: () => `${location?.pathname}${location?.search}`,
  };
}

/** Renders the whole site, with its frame and guards, at the scenario's route. */
export const renderSite = (scenario: Scenario = {}): Promise<Rendered> =>
  renderView(null, { ...scenario, wholeSite: true });
