import type { Brand } from '@pavilion/app-kit';
import { StoryProviders } from '@pavilion/testing-web';
import type { ThemeMode } from '@pavilion/theme';
import type { StoryContext } from '@storybook/react-vite';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { SIDE_BY_SIDE, brandById, brands } from './brands';
import { missingFeature, modesOf } from './panes';
import { StoryFrame } from './story-frame';
import styles from './story-stage.module.css';

interface StoryStageProps {
  context: StoryContext;
  children: ReactNode;
}

/** Shows a story in the toolbar's brand, theme and language, or side by side in several brands and themes. */
export function StoryStage({ context, children }: StoryStageProps): ReactElement {
  const { globals, parameters, viewMode, id, title } = context;
  const { locale } = globals;
  const chosen = brandById(globals.brand);
  const modes = modesOf(globals.theme);
  const [theme = 'dark'] = modes;
  // The back office looks the same whichever brands it runs.
  const asked = globals.brand === SIDE_BY_SIDE && !parameters.console ? brands : [chosen];
  const isSideBySide = asked.length * modes.length > 1;
  const shown = asked.filter((brand) => asked.length === 1 || !missingFeature(brand, parameters.fileName));
  // A screen lays itself out by the width of its window, and a panel covers it, so each needs a window of its own.
  const fillsWindow = parameters.layout === 'fullscreen';
  const needsFrame = isSideBySide
    ? fillsWindow || !title.startsWith('Kit/')
    : fillsWindow && viewMode === 'docs';

  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { brand: chosen.id, theme });
    document.documentElement.lang = locale;
  }, [chosen, theme, locale]);

  const render = (brand: Brand, mode: ThemeMode): ReactElement =>
    needsFrame ? (
      <StoryFrame
        storyId={id}
        title={`${context.name}: ${brand.name}, ${mode}`}
        globals={{ brand: brand.id, theme: mode, locale }}
      />
    ) : parameters.console ? (
      // The back office brings its own router, store and theme.
      <>{children}</>
    ) : (
      <StoryProviders brand={brand} language={locale} theme={mode} parameters={parameters}>
        {children}
      </StoryProviders>
    );

  const absences = asked.map((brand) => {
    const feature = missingFeature(brand, parameters.fileName);
    return (
      feature && (
        <p key={brand.id} className={styles.absence}>
          {brand.name} has no {feature}, so its players never see this.
        </p>
      )
    );
  });

  if (!isSideBySide)
    return (
      <div className={styles.stage}>
        {absences}
        {render(chosen, theme)}
      </div>
    );
  const columns = asked.length > 1 ? shown.length : modes.length;
  return (
    <div className={styles.stage}>
      {absences}
      <div className={styles.panes} style={{ '--columns': columns } as object}>
        {modes.flatMap((mode) =>
          shown.map((brand) => (
            <div key={brand.id + mode} className={styles.pane} data-brand={brand.id} data-theme={mode}>
              <div className={styles.caption}>
                {parameters.console ? 'Back office' : <img src={brand.logos[mode]} alt={brand.name} />}
                <span>{mode}</span>
              </div>
              {needsFrame ? render(brand, mode) : <div className={styles.inline}>{render(brand, mode)}</div>}
            </div>
          )),
        )}
      </div>
    </div>
  );
}
