import { layoutOf, placeIn } from '@pavilion/contract';
import { MENU_PARTS, type MenuPart } from '@pavilion/contract/studio';
import type { ReactNode } from 'react';
import type { Editor } from '../editor';
import { OrderList } from '../fields';

interface MenuOrderProps {
  editor: Editor;
  area: MenuPart['area'];
  label: string;
  hint?: string;
}

/** One menu's links. All menus share the brand's one `menuOrder`. */
export function MenuOrder({ editor: { brand, set, problemAt }, area, ...group }: MenuOrderProps): ReactNode {
  const { focus, menuOrder } = layoutOf(brand);
  const place = (part: MenuPart): number => placeIn(menuOrder, part.to, MENU_PARTS.indexOf(part));
  const parts = MENU_PARTS.filter(
    (part) =>
      part.area === area && brand.features.includes(part.feature) && (part.focuses?.includes(focus) ?? true),
  ).sort((a, b) => place(a) - place(b));
  if (parts.length === 0) return null;
  return (
    <OrderList
      {...group}
      error={problemAt('menuOrder')}
      items={parts.map(({ to, label }) => ({ id: to, label }))}
      onOrder={(paths) => set('menuOrder', [...new Set([...paths, ...(brand.menuOrder ?? [])])])}
    />
  );
}
