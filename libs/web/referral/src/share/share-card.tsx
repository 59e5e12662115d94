import { readReferralSource, REFERRAL_SOURCE_MAX } from '@pavilion/contract/referral';
import { Button, Card, CopyButton, QrCode, TextField } from '@pavilion/ui-kit';
import { Share2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './share.module.css';

function linkOf(code: string, source: string): string {
  return `${location.origin}/?${new URLSearchParams({ ref: code, ...(source && { source }) })}`;
}

export function ShareCard({ code, isNew }: { code: string; isNew?: boolean }): ReactNode {
  const { t } = useTranslation('referral');
  const [typed, setTyped] = useState('');
  const url = linkOf(code, readReferralSource(typed));
  // Closing the sheet rejects too, and is no failure.
  const share = (): void => void navigator.share({ text: t('share.message'), url }).catch(() => undefined);

  // The button that made the code is gone, and the focus would go with it.
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isNew) card.current?.focus();
  }, [isNew]);

  return (
    <Card ref={card} tabIndex={-1} title={t('share.title')} className={styles.card}>
      <div className={styles.share}>
        <div className={styles.fields}>
          <div className={styles.ticket}>
            <p>
              <span>{t('share.code')}</span>
              <strong data-testid="referral-code">{code}</strong>
            </p>
            <CopyButton text={code} label={t('share.copyCode')} copiedLabel={t('share.copied')} />
          </div>
          <TextField
            label={t('share.source')}
            hint={t('share.sourceHint')}
            value={typed}
            maxLength={REFERRAL_SOURCE_MAX}
            autoComplete="off"
            onChange={(event) => setTyped(event.target.value)}
          />
          <TextField
            label={t('share.link')}
            value={url}
            readOnly
            onFocus={(event) => event.target.select()}
          />
          <div className={styles.buttons}>
            <CopyButton
              variant="primary"
              size="md"
              showLabel
              text={url}
              label={t('share.copyLink')}
              copiedLabel={t('share.copied')}
            />
            {'share' in navigator && (
              <Button variant="secondary" onClick={share}>
                <Share2 aria-hidden size={18} />
                {t('share.sheet')}
              </Button>
            )}
          </div>
        </div>
        <figure className={styles.scan}>
          <QrCode text={url} label={t('share.qr')} />
          <figcaption>{t('share.scan')}</figcaption>
        </figure>
      </div>
    </Card>
  );
}
