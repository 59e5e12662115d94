import { clsx } from 'clsx';
import { X } from 'lucide-react';
import * as Dialog from 'radix-ui/dialog';
import { useLayoutEffect, useRef, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { IconButton } from '../buttons/icon-button';
import styles from './overlay.module.css';
import { useCloseOnBack } from './use-close-on-back';
import { useReturnFocus } from './use-return-focus';

export interface PanelProps {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  description?: ReactNode;
  closeLabel: string;
  /** Stays in view while the content scrolls. */
  footer?: ReactNode;
  className?: string;
  children?: ReactNode;
}

interface OverlayProps extends Omit<PanelProps, 'closeLabel'> {
  placement: 'left' | 'right' | 'bottom' | 'centre';
  role?: 'dialog' | 'alertdialog';
  closeLabel?: string;
  banner?: ReactNode;
  headerProps?: ComponentProps<'div'>;
}

/** Locking the page removes its scrollbar, and everything would shift sideways. */
function keepScrollbarRoom(): void {
  const page = document.documentElement;
  if (page.querySelector('[data-scrim]')) return;
  const width = innerWidth - page.clientWidth;
  // Setting it restyles the whole page, which a phone is spared.
  page.style.setProperty('--scrollbar-width', width > 0 ? `${width}px` : '');
}

function OpenOverlay({
  onClose,
  title,
  description,
  closeLabel,
  footer,
  className,
  children,
  placement,
  role = 'dialog',
  banner,
  headerProps,
}: OverlayProps): ReactElement {
  const surface = useRef<HTMLDivElement>(null);
  const returnFocus = useReturnFocus();
  useLayoutEffect(keepScrollbarRoom, []);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        {/* Not Radix's overlay, which injects a style element: base.css locks scrolling instead. */}
        <div className={styles.scrim} data-scrim onClick={onClose} />
        <Dialog.Content
          ref={surface}
          role={role}
          aria-modal
          className={clsx(styles.surface, styles[placement], className)}
          {...(description ? {} : { 'aria-describedby': undefined })}
          // Only the scrim dismisses, so that closing a toast leaves the panel open.
          onInteractOutside={(event) => event.preventDefault()}
          onEscapeKeyDown={(event) => {
            const { target } = event;
            if (target instanceof Element && target.closest('[data-owns-escape]')) event.preventDefault();
          }}
          onOpenAutoFocus={(event) => {
            // On a sheet, focusing the first field would raise the keyboard over it.
            if (placement !== 'bottom') return;
            event.preventDefault();
            surface.current?.focus();
          }}
          onCloseAutoFocus={returnFocus}
        >
          <div className={styles.scroller}>
            {banner}
            <div className={styles.header} {...headerProps}>
              <Dialog.Title className={styles.title}>{title}</Dialog.Title>
              {description && (
                <Dialog.Description className={styles.description}>{description}</Dialog.Description>
              )}
            </div>
            {children && <div className={styles.body}>{children}</div>}
          </div>
          {footer && <div className={styles.footer}>{footer}</div>}
          {closeLabel && (
            <IconButton className={styles.close} label={closeLabel} icon={<X />} onClick={() => onClose()} />
          )}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** What panels, sheets and confirmations share: a scrim, trapped focus, Escape and Back, and focus returned. */
export function Overlay(props: OverlayProps): ReactElement | null {
  useCloseOnBack(props.open, props.onClose);
  return props.open ? <OpenOverlay {...props} onClose={() => props.onClose()} /> : null;
}
