import { useIsDesktop } from '@pavilion/app-kit';
import { selectAuthModal, useAppSelector } from '@pavilion/session';
import { BottomSheet, Button, Card, IconButton } from '@pavilion/ui-kit';
import { ReceiptText, Trash2, X } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { useTexts } from '../use-texts';
import styles from './slip-frame.module.css';

interface SlipFrameProps {
  /** The selections on the slip. */
  count: number;
  children: ReactNode;
  /** It stays in view while the selections scroll. */
  footer: ReactNode;
  /** Enter was pressed in a field. */
  onSubmit(): void;
  /** The sheet was closed, or Escape was pressed in the dock. */
  onClose(): void;
  dock: {
    ref?: Ref<HTMLElement>;
    empty: ReactNode;
    onClear(): void;
    below?: ReactNode;
  };
  sheet: {
    isOpen: boolean;
    /** The selections that are not yet placed. While there are some, a button above the navigation opens the sheet. */
    waiting: number;
    onOpen(): void;
    /** Shown on that button. */
    odds?: string;
    /** Floats above it, whether or not it is there. */
    above?: ReactNode;
  };
}

/** The slip: docked beside the page on a desktop, and a bottom sheet on a phone. */
export function SlipFrame(props: SlipFrameProps): ReactNode {
  const { count, children, footer, onSubmit, onClose, dock, sheet } = props;
  const t = useTexts();
  const isLoggingIn = useAppSelector(selectAuthModal) !== null;
  const form = (
    <form
      className={styles.form}
      data-several={count > 1 || undefined}
      noValidate
      onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      {/* Enter in a field needs a submit button inside the form. */}
      <input type="submit" hidden />
    </form>
  );

  if (useIsDesktop()) {
    const { ref, empty, onClear, below } = dock;
    const icon = count > 1 ? <Trash2 /> : <X />;
    return (
      <Card
        ref={ref}
        flush
        aria-label={t('slip.title')}
        title={t('slip.title')}
        action={count > 0 && <IconButton size="sm" label={t('slip.clear')} icon={icon} onClick={onClear} />}
        onKeyDown={({ key }) => key === 'Escape' && onClose()}
      >
        {count === 0 ? (
          empty
        ) : (
          <>
            <div className={styles.docked}>{form}</div>
            <div className={styles.dockedFooter}>{footer}</div>
          </>
        )}
        {below}
      </Card>
    );
  }
  return (
    <>
      <div className={styles.floating}>
        {sheet.above}
        {sheet.waiting > 0 && (
          <Button icon={<ReceiptText />} onClick={sheet.onOpen}>
            {t('slip.waiting', { total: sheet.waiting })} {sheet.odds && <b>{sheet.odds}</b>}
          </Button>
        )}
      </div>
      <BottomSheet
        open={sheet.isOpen && count > 0 && !isLoggingIn}
        onClose={onClose}
        title={t('slip.title')}
        closeLabel={t('slip.close')}
        footer={footer}
      >
        {form}
      </BottomSheet>
    </>
  );
}
