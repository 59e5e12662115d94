import { gameLabel, useFormat, useMarketName, useOddsText } from '@pavilion/app-kit';
import { gameIdOf, gameNameOf } from '@pavilion/contract/games';
import type { Subject, SubjectFacts } from '@pavilion/contract/support';
import { Paperclip } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './threads.module.css';

function Picks({ picks = [] }: Pick<SubjectFacts, 'picks'>): ReactNode {
  const marketName = useMarketName();
  return picks.map(({ event, market, selection }, place) => (
    <p key={place}>{[event, marketName(market), selection].join(' · ')}</p>
  ));
}

/** The bet, round or payment that a thread is about. */
export function SubjectCard({ subject, action }: { subject: Subject; action?: ReactNode }): ReactNode {
  const { t, i18n } = useTranslation('content');
  const format = useFormat();
  const oddsText = useOddsText();
  const { kind, id, facts } = subject;
  const game = facts?.gameId && gameIdOf(facts.gameId);
  const figures = facts && [
    facts.side && t(`example.side.${facts.side}`),
    facts.odds
      ? t('threads.stakeAt', { stake: facts.amount, odds: oddsText(facts.odds) })
      : format.money(facts.amount),
    facts.profit !== undefined && `${t('example.result')} ${format.signedMoney(facts.profit)}`,
    format.dateTime(facts.at),
  ];
  return (
    <div className={styles.subject} role="group" aria-label={t('threads.attached')}>
      <Paperclip size={18} aria-hidden />
      <div>
        <strong>{t(`threads.subjects.${kind}`, { id })}</strong>
        {game && <p>{gameLabel(i18n, game, (language) => gameNameOf(game, language))}</p>}
        <Suspense>{facts?.picks && <Picks picks={facts.picks} />}</Suspense>
        {figures && <small>{figures.filter(Boolean).join(' · ')}</small>}
      </div>
      {action}
    </div>
  );
}
