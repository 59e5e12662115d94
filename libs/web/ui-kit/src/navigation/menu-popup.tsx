import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import * as Primitive from 'radix-ui/dropdown-menu';
import { Fragment, type ReactElement, useState } from 'react';
import { useCloseOnBack } from '../overlays/use-close-on-back';
import type { MenuProps } from './menu-types';
import styles from './menu.module.css';

/** The working menu, which takes the place of the plain button at its first press. */
export function MenuPopup({
  label,
  trigger,
  triggerClassName,
  header,
  align = 'end',
  items,
}: MenuProps): ReactElement {
  const [isOpen, setOpen] = useState(true);
  useCloseOnBack(isOpen, () => setOpen(false));
  return (
    // A modal menu would inject a style element to lock scrolling.
    <Primitive.Root open={isOpen} onOpenChange={setOpen} modal={false}>
      <Primitive.Trigger aria-label={label} className={triggerClassName}>
        {trigger}
      </Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Content className={styles.popup} align={align} sideOffset={6} collisionPadding={8} loop>
          {header && (
            <>
              <Primitive.Label className={styles.header}>{header}</Primitive.Label>
              <Primitive.Separator className={styles.separator} />
            </>
          )}
          {items.map((item) => (
            <Fragment key={item.id}>
              {item.separated && <Primitive.Separator className={styles.separator} />}
              <Primitive.Item
                className={clsx(styles.item, item.danger && styles.danger)}
                role={item.checked === undefined ? 'menuitem' : 'menuitemradio'}
                aria-checked={item.checked}
                onSelect={() => item.onSelect()}
              >
                {item.icon}
                {item.label}
                {item.checked && <Check className={styles.tick} />}
              </Primitive.Item>
            </Fragment>
          ))}
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
