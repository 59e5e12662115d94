import { type Focus, focusOf } from '@pavilion/contract';
import { Button, Notice } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { StartingPoints } from '../../brands/starting-points';
import type { Editor } from '../editor';
import { Section } from '../fields';

export function FocusSection({ editor }: { editor: Editor }): ReactElement {
  const { brand, set, problemAt } = editor;
  const asked = brand.focus ?? focusOf(brand);
  const needed = asked === 'casino' ? 'casino' : 'sports-exchange';
  const isArranged = [brand.menuOrder, brand.homeOrder, brand.homeHidden, brand.sideRail].some(
    (choice) => choice?.length,
  );
  const problem = problemAt('focus');

  function rearrange(focus: Focus): void {
    // A brand app may lead with its casino only by its order, and its own orders would come back for undefined.
    set('focus', focus);
    set('homeOrder', []);
    set('menuOrder', []);
    set('homeHidden', []);
    set('sideRail', undefined);
  }

  const addProduct = !editor.draft.lockedFields.features && (
    <Button variant="secondary" size="sm" onClick={() => set('features', [...brand.features, needed])}>
      Switch it on
    </Button>
  );
  return (
    <Section
      editor={editor}
      title="What leads"
      description="It lays out the landing page, the menus and the home page, and chooses the drawn pictures."
      fields={['focus']}
    >
      <StartingPoints
        accent={editor.draft.definition.theme.accent}
        value={asked}
        onChange={(focus) => set('focus', focus)}
      />
      {problem && <Notice tone="negative">{problem}</Notice>}
      {!brand.features.includes(needed) && (
        <Notice tone="warning" action={addProduct}>
          The brand cannot lead with this while it has no{' '}
          {needed === 'casino' ? 'casino' : 'betting exchange'}.
        </Notice>
      )}
      {isArranged && (
        <Notice
          action={
            <Button variant="secondary" size="sm" onClick={() => rearrange(asked)}>
              Drop my arrangement
            </Button>
          }
        >
          Your own arrangement of the menus and the home page comes before this.
        </Notice>
      )}
    </Section>
  );
}
