import { ArgTypes, Canvas, Controls, DocsContext, DocsPage, Unstyled } from '@storybook/addon-docs/blocks';
import { useContext, type ReactElement } from 'react';
import type { Guide } from '../../libs/web/ui-kit/src/story-support/guide';
import { Columns, Points, Section, Sheet } from '../sheet/sheet';
import { Specimen } from '../sheet/specimen';
import styles from './component-page.module.css';
import { Keys } from './keys';

const guides = import.meta.glob<Guide>('../../libs/web/ui-kit/**/*.guide.tsx', {
  eager: true,
  import: 'guide',
});

const guideBeside = (storyFile: string): Guide | undefined =>
  guides[storyFile.replace('./', '../../').replace('.stories.', '.guide.')];

/** A kit component's page. Anything without a guide gets Storybook's usual one. */
export function ComponentPage(): ReactElement {
  const [first, ...others] = useContext(DocsContext).componentStories();
  const guide = first && guideBeside(first.parameters.fileName);
  if (!guide) return <DocsPage />;
  const states = others.find(({ parameters }) => parameters.isStateGrid);
  const examples = others.filter((story) => story !== states);
  // Controls do not reach into a frame.
  const isFramed = first.parameters.layout === 'fullscreen';
  const description = first.parameters.docs?.extractComponentDescription?.(first.component);
  return (
    <Unstyled>
      <Sheet
        title={first.title.split('/').at(-1) ?? ''}
        lead={first.parameters.docs?.description?.component ?? description}
      >
        <div className={styles.block}>
          <Canvas of={first.moduleExport} />
        </div>
        <Columns>
          <Section title="Use it">
            <Points of={guide.use} />
          </Section>
          <Section title="Do not use it">
            <Points of={guide.avoid} />
          </Section>
        </Columns>
        <Columns>
          {(['good', 'bad'] as const).map((verdict) => (
            <Specimen key={verdict} verdict={verdict} text={guide[verdict].text}>
              {guide[verdict].shows}
            </Specimen>
          ))}
        </Columns>
        {states && (
          <Section title="States">
            <div className={styles.block}>
              <Canvas of={states.moduleExport} sourceState="none" />
            </div>
          </Section>
        )}
        <Section title="Keyboard" lead={guide.keys.length === 0 ? 'It takes no focus.' : undefined}>
          {guide.keys.length > 0 && <Keys keys={guide.keys} />}
        </Section>
        <Section title="What a screen reader is given" lead={guide.heard} />
        <Section
          title="Props"
          lead={`Read from the code. ${isFramed ? 'Try them under a story, in **Controls**.' : 'A change here shows in the example at the top.'}`}
        >
          <div className={styles.block}>
            {isFramed ? <ArgTypes of={first.moduleExport} /> : <Controls of={first.moduleExport} />}
          </div>
        </Section>
        {examples.length > 0 && (
          <Section title="More examples">
            {examples.map(({ id, name, moduleExport }) => (
              <div key={id} className={styles.block}>
                <h3>{name}</h3>
                <Canvas of={moduleExport} />
              </div>
            ))}
          </Section>
        )}
      </Sheet>
    </Unstyled>
  );
}
