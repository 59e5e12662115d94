import type { ReactElement } from 'react';
import type { Editor } from '../editor';
import { Section } from '../fields';
import { MenuOrder } from './menu-order';

export function MenuSection({ editor }: { editor: Editor }): ReactElement {
  return (
    <Section
      editor={editor}
      title="Menu"
      description="A feature that is switched off has no links."
      fields={['menuOrder']}
    >
      <MenuOrder
        editor={editor}
        area="main"
        label="Top bar"
        hint="The first three are also in a phone’s bottom bar."
      />
    </Section>
  );
}
