import type { ActionState } from '@pavilion/api-client';
import { useBrand, useErrorText } from '@pavilion/app-kit';
import { MAX_UPLOAD_BYTES, UPLOAD_ACCEPT } from '@pavilion/contract';
import { Button, FileField, Notice } from '@pavilion/ui-kit';
import { WandSparkles } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { UnlockLink } from '../frame/unlock-link';
import styles from './forms.module.css';

/** Only with play money. */
export function SampleButton({ onFill }: { onFill(): unknown }): ReactNode {
  const { t } = useTranslation('wallet');
  if (useBrand().moneyMode !== 'play') return null;
  return (
    <Button
      className={styles.sample}
      variant="secondary"
      size="sm"
      icon={<WandSparkles />}
      onClick={() => void onFill()}
    >
      {t('sample.fill')}
    </Button>
  );
}

export function Refusal({ action: { step, error } }: { action: ActionState<unknown> }): ReactNode {
  const { t } = useTranslation('wallet');
  const errorText = useErrorText();
  if (!error) return null;
  // A repeat that was turned away says nothing of the try whose reply was lost.
  const isUnanswered = step === 'unknown' && error.status < 500;
  return (
    <Notice tone="negative" action={<UnlockLink refusal={error} />}>
      {isUnanswered ? t('noReply') : errorText(error)}
    </Notice>
  );
}

/** The outcome of the amount typed so far, with the rate behind it. */
export function Preview({ label, value, note }: { label: string; value: string; note?: string }): ReactNode {
  return (
    <dl className={styles.preview}>
      <dt>
        {label}
        {note && <small>{note}</small>}
      </dt>
      <dd>{value}</dd>
    </dl>
  );
}

export function PictureField(
  props: Omit<ComponentProps<typeof FileField>, 'accept' | 'maxBytes' | 'texts'>,
): ReactNode {
  const { t } = useTranslation('wallet');
  const texts = {
    choose: t('file.choose'),
    remove: t('file.remove'),
    tooLarge: t('file.tooLarge'),
    wrongType: t('file.wrongType'),
    uploading: t('file.uploading'),
  };
  return <FileField accept={UPLOAD_ACCEPT} maxBytes={MAX_UPLOAD_BYTES} texts={texts} {...props} />;
}
