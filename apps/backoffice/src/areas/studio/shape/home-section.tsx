import { layoutOf, placeIn, PROTECTIVE_SECTIONS } from '@pavilion/contract';
import { HOME_PARTS, type HomePart } from '@pavilion/contract/studio';
import type { ReactElement } from 'react';
import type { Editor } from '../editor';
import { OrderList, Section } from '../fields';
import { Choice } from '../rules/choice';

const HOME = { path: '/home', audience: 'player' } as const;

export function HomeSection({ editor }: { editor: Editor }): ReactElement {
  const { brand, set, problemAt, show } = editor;
  const { focus, homeOrder, homeHidden, sideRail } = layoutOf(brand);
  const place = (part: HomePart): number => placeIn(homeOrder, part.id, HOME_PARTS.indexOf(part));
  const parts = HOME_PARTS.filter(({ feature }) => !feature || brand.features.includes(feature)).sort(
    (a, b) => place(a) - place(b),
  );
  const order = parts.map(({ id }) => id);
  const rails = {
    ...(brand.features.includes('sports-exchange') && { sports: 'Sports' }),
    ...(brand.features.includes('casino') && { games: 'Games' }),
    none: 'Nothing',
  };

  /** Both at once: a section that the focus leaves out shows as soon as the order names it. */
  function arrange(ids: string[], hidden: string[]): void {
    // With no focus of its own, a brand would take one from the new order.
    if (!brand.focus) set('focus', focus);
    set('homeOrder', ids);
    set(
      'homeHidden',
      [...new Set(hidden)].filter((id) => ids.includes(id) || brand.homeHidden?.includes(id)),
    );
    show(HOME);
  }

  return (
    <Section
      editor={editor}
      title="Home page"
      description="What a player sees after logging in."
      fields={['homeOrder', 'homeHidden', 'sideRail']}
    >
      <OrderList
        label="Sections"
        error={problemAt('homeOrder') ?? problemAt('homeHidden')}
        items={parts.map(({ id, label }) =>
          PROTECTIVE_SECTIONS.includes(id)
            ? { id, label, hint: 'Protects players, so it shows whenever it is due.' }
            : { id, label, isOn: !homeHidden.includes(id) },
        )}
        onOrder={(ids) => arrange(ids, homeHidden)}
        onToggle={(id, isOn) =>
          arrange(order, isOn ? homeHidden.filter((each) => each !== id) : [...homeHidden, id])
        }
      />
      <Choice
        label="Side rail"
        hint="It stands beside the home page on a wide screen."
        error={problemAt('sideRail')}
        labels={rails as Required<typeof rails>}
        value={sideRail in rails ? sideRail : 'none'}
        onChange={(rail) => {
          set('sideRail', rail);
          show(HOME);
        }}
      />
    </Section>
  );
}
