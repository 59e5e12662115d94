import { useFormat } from '@pavilion/app-kit';
import { ODDS_FORMATS, type Preferences } from '@pavilion/contract/accounts';
import { Card, Segmented } from '@pavilion/ui-kit';
import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../profile.module.css';
import { StakeButtonsForm } from './stake-buttons-form';
import { useSavePreferences } from './use-save-preferences';

export function PreferencesCard({ preferences }: { preferences: Preferences }): ReactNode {
  const { t } = useTranslation('account');
  const decimal = useFormat().odds(2.5);
  const { save, saving } = useSavePreferences();
  const chosen = saving?.oddsFormat ?? preferences.oddsFormat;
  const example = { decimal, fractional: '3/2', american: '+150' }[chosen];

  return (
    <Card icon={<SlidersHorizontal />} title={t('preferences.title')} description={t('preferences.text')}>
      <div className={styles.form}>
        <div className={styles.setting}>
          <h3>{t('preferences.odds')}</h3>
          <Segmented
            block
            label={t('preferences.odds')}
            value={chosen}
            options={ODDS_FORMATS.map((value) => ({ value, label: t(`preferences.formats.${value}`) }))}
            onChange={(oddsFormat) => void save({ oddsFormat })}
          />
          <p className={styles.hint}>{t('preferences.example', { example })}</p>
        </div>
        <StakeButtonsForm stakes={preferences.stakeButtons} />
      </div>
    </Card>
  );
}
