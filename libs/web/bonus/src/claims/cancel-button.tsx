import { notifyDone, useErrorText } from '@pavilion/app-kit';
import { Button, Confirm, Notice } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCancelBonusMutation } from '../endpoints';
import type { Claim } from '../other-providers';

export function CancelButton({ claim }: { claim: Claim }): ReactElement {
  const { t } = useTranslation('bonus');
  const errorText = useErrorText();
  const [isAsking, setAsking] = useState(false);
  const [cancel, { isLoading, error, reset }] = useCancelBonusMutation();
  const { id, locked, released = 0 } = claim;

  function close(): void {
    setAsking(false);
    reset();
  }
  async function confirm(): Promise<void> {
    if ((await cancel(id)).error) return;
    notifyDone(t('cancel.done'));
    close();
  }

  const loss = locked === undefined ? t('cancel.losesUnknown') : t('cancel.loses', { locked });
  return (
    <>
      <Button variant="ghost" onClick={() => setAsking(true)}>
        {t('cancel.button')}
      </Button>
      <Confirm
        danger
        open={isAsking}
        busy={isLoading}
        title={t('cancel.title')}
        description={`${loss} ${released > 0 ? t('cancel.keeps', { released }) : t('cancel.keepsCash')}`}
        confirmLabel={t('cancel.button')}
        cancelLabel={t('cancel.keep')}
        onConfirm={() => void confirm()}
        onCancel={close}
      >
        {error && <Notice tone="negative">{errorText(error)}</Notice>}
      </Confirm>
    </>
  );
}
