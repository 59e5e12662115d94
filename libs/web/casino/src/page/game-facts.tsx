import { useFormat } from '@pavilion/app-kit';
import type { GameId } from '@pavilion/contract/games';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { Button, Card, EmptyState, Stat, Tabs } from '@pavilion/ui-kit';
import { LogIn } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FairnessPanel } from '../fairness/fairness-panel';
import { useGame, useSignInFirst } from '../frame';
import { useGameModule } from '../games/use-game-module';
import styles from './game-page.module.css';
import { History } from './history';

const TABS = ['rules', 'paytable', 'history', 'fairness'] as const;

function Limits(): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const { returnPercent, minStake, maxStake, maxPayout } = useGame();
  return (
    <div className={styles.limits}>
      <Stat label={t('game.return')} value={t('game.percent', { percent: returnPercent })} />
      <Stat label={t('game.maxPayout')} value={format.money(maxPayout)} />
      <Stat label={t('game.minStake')} value={format.money(minStake)} />
      <Stat label={t('game.maxStake')} value={format.money(maxStake)} />
    </div>
  );
}

/** The rules, the paytable, the player's rounds and their seeds. */
export function GameFacts({ id }: { id: GameId }): ReactElement {
  const { t } = useTranslation('casino');
  const module = useGameModule(id);
  const { leastRoundMs } = useGame();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const signIn = useSignInFirst();
  const [tab, setTab] = useState<(typeof TABS)[number]>('rules');
  const invitation = (
    <EmptyState
      icon={<LogIn />}
      title={t('history.signIn')}
      action={
        <Button variant="secondary" onClick={signIn}>
          {t('play.signIn')}
        </Button>
      }
    />
  );
  return (
    <Card>
      <Tabs
        label={t('game.about')}
        value={tab}
        onChange={setTab}
        className={styles.tabs}
        panelClassName={styles.facts}
        tabs={TABS.map((value) => ({ value, label: t(`game.tabs.${value}`) }))}
      >
        {tab === 'rules' && (
          <div className={styles.columns}>
            <div className={styles.prose}>
              <module.Rules />
              {leastRoundMs > 0 && <p>{t('game.pace', { seconds: leastRoundMs / 1000 })}</p>}
              <p className={styles.note}>{t('game.returnNote')}</p>
            </div>
            <Limits />
          </div>
        )}
        {tab === 'paytable' && (
          <div className={styles.prose}>
            <module.Paytable />
          </div>
        )}
        {tab === 'history' && (isSignedIn ? <History id={id} /> : invitation)}
        {tab === 'fairness' && <FairnessPanel />}
      </Tabs>
    </Card>
  );
}
