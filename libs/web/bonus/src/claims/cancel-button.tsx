import { useAction } from '@pavilion/api-client';
import { notify, notifyDone, useErrorText } from '@pavilion/app-kit';
import { Button, Confirm, Notice } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { cancelBonus } from '../endpoints';
import type { Claim } from '../other-providers';

export function CancelButton({ claim }: { claim: Claim }): ReactElement {
  const { t } = useTranslation('bonus');
  const errorText = useErrorText();
  const [isAsking, setAsking] = useState(false);
  const { send, isBusy, error, reset } = useAction(cancelBonus, { subject: claim.id });
  const { id, locked, released = 0 } = claim;

  function close(): void {
    setAsking(false);
    reset();
  }
  async function confirm(): Promise<void> {
    const outcome = await send({ body: { claimId: id } });
    if (!outcome || outcome.step === 'unknown') return;
    // In a toast, since a bonus that has ended takes this button with it.
    if (outcome.error) notify({ kind: 'error', ...outcome.error });
    else notifyDone(t('cancel.done'));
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
        busy={isBusy}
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
