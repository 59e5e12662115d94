import { useFormat, useHasRoute } from '@pavilion/app-kit';
import { EXCLUSION_CHOICES, type PlayerBreak, TIME_OUT_CHOICES } from '@pavilion/contract/protection';
import { buttonClass, Card, SelectField } from '@pavilion/ui-kit';
import { Ban, CirclePause, DoorClosed, LifeBuoy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { closeAccount, excludeSelf, takeTimeOut } from '../endpoints';
import styles from '../protection.module.css';
import { BreakCard } from './break-card';

const HELP_PATH = '/responsiblegame';

export function Breaks({ current }: { current: PlayerBreak | null }): ReactNode {
  const { t } = useTranslation('protection');
  const { locale } = useFormat();
  const hasHelpPage = useHasRoute(HELP_PATH);
  const [days, setDays] = useState<number>(TIME_OUT_CHOICES[0]);
  const [months, setMonths] = useState<number>(EXCLUSION_CHOICES[0]);

  const span = (count: number, unit: string): string =>
    new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' }).format(count);
  const inDays = (count: number): string => (count % 7 ? span(count, 'day') : span(count / 7, 'week'));
  const inMonths = (count: number): string => (count % 12 ? span(count, 'month') : span(count / 12, 'year'));
  const isClosed = current?.kind === 'closed';

  return (
    <>
      <p className={styles.muted}>{t('breaks.lead')}</p>
      <div className={styles.cards}>
        {!isClosed && (
          <BreakCard
            id="time-out"
            icon={<CirclePause />}
            start={takeTimeOut}
            body={{ days }}
            current={current}
            length={inDays(days)}
          >
            <SelectField
              label={t('breaks.time-out.length')}
              value={days}
              onChange={({ target }) => setDays(Number(target.value))}
              options={TIME_OUT_CHOICES.map((count) => ({ value: String(count), label: inDays(count) }))}
            />
          </BreakCard>
        )}
        <BreakCard
          id="exclusion"
          icon={<Ban />}
          start={excludeSelf}
          body={{ months }}
          current={current}
          length={inMonths(months)}
        >
          <SelectField
            label={t('breaks.exclusion.length')}
            value={months}
            onChange={({ target }) => setMonths(Number(target.value))}
            options={EXCLUSION_CHOICES.map((count) => ({ value: String(count), label: inMonths(count) }))}
          />
        </BreakCard>
        {!isClosed && (
          <BreakCard
            id="close"
            icon={<DoorClosed />}
            start={closeAccount}
            body={{ confirm: true }}
            current={current}
          />
        )}
      </div>
      {hasHelpPage && (
        <Card icon={<LifeBuoy />} title={t('help.title')} description={t('help.text')}>
          <Link to={`${HELP_PATH}#help`} className={buttonClass({ variant: 'secondary' })}>
            {t('help.action')}
          </Link>
        </Card>
      )}
    </>
  );
}
