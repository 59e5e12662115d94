import { useBrand, useFormat, useIsProviderMode } from '@pavilion/app-kit';
import type { KycState } from '@pavilion/contract/kyc';
import { selectUser, useAppSelector } from '@pavilion/session';
import { Button, Card, CommitButton, Notice, Progress } from '@pavilion/ui-kit';
import { FileText, House, IdCard, LockKeyhole, UserRound, WandSparkles } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../kyc.module.css';
import { useLabels } from '../use-labels';
import { FormField } from './form-field';
import { sampleValues } from './sample-values';
import { useKycForm } from './use-kyc-form';

const ICONS: Record<string, ReactNode> = { person: <UserRound />, identity: <IdCard />, address: <House /> };

export function KycForm({ state, onSent }: { state: KycState; onSent: () => Promise<boolean> }): ReactNode {
  const { t } = useTranslation('kyc');
  const { locale } = useFormat();
  const labels = useLabels();
  const user = useAppSelector(selectUser);
  const isProviderMode = useIsProviderMode();
  const offersSample = useBrand().moneyMode === 'play' && !isProviderMode;
  const form = useKycForm(state, onSent);
  const { progress, submitCount, isSubmitting } = form;

  // The first mistake may have scrolled out of sight.
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (submitCount > 0 && !isSubmitting)
      element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [submitCount, isSubmitting]);

  const fill = async (): Promise<unknown> =>
    form.setValues(
      await sampleValues(
        state,
        labels,
        { id: user?.id ?? 0, name: user?.name ?? 'Sam Sample' },
        t('sample.mark'),
      ),
    );
  const fillButton = (
    <Button variant="secondary" size="sm" icon={<WandSparkles />} onClick={fill}>
      {t('sample.fill')}
    </Button>
  );

  return (
    <form ref={element} className={styles.stack} noValidate onSubmit={form.handleSubmit}>
      {offersSample && <Notice action={fillButton}>{t('sample.text')}</Notice>}
      {state.sections.map((section) => (
        <Card
          key={section.id}
          icon={ICONS[section.id] ?? <FileText />}
          title={labels.section(section)}
          description={t(`sections.${section.id}.text`, { defaultValue: '' })}
        >
          <div className={styles.fields}>
            {section.fields.map((field) => (
              <FormField
                key={field.name}
                field={field}
                form={form}
                kept={state.keptFiles.includes(field.name) ? state.request?.files[field.name] : undefined}
              />
            ))}
          </div>
        </Card>
      ))}
      {form.failure && <Notice tone="negative">{form.failure}</Notice>}
      {progress !== undefined && (
        <Progress
          label={t(progress < 1 ? 'uploading' : 'checking')}
          value={progress}
          max={1}
          valueText={progress.toLocaleString(locale, { style: 'percent' })}
        />
      )}
      <div className={styles.finish}>
        <p>
          <LockKeyhole aria-hidden />
          {t('privacy')}
        </p>
        <CommitButton type="submit" size="lg" busy={isSubmitting}>
          {t('submit')}
        </CommitButton>
      </div>
    </form>
  );
}
