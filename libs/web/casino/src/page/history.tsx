import { usePager } from '@pavilion/api-client';
import { AskAbout, PageTurner, useFormat } from '@pavilion/app-kit';
import type { CasinoRound } from '@pavilion/contract/casino';
import type { GameId } from '@pavilion/contract/games';
import { useAppSelector } from '@pavilion/session';
import { Button, type Column, DataTable, EmptyState, SidePanel } from '@pavilion/ui-kit';
import { History as HistoryIcon, ShieldCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { roundsQuery } from '../api/rounds';
import { RoundProof } from '../fairness/round-proof';
import { useGame } from '../frame';
import { useGameModule } from '../games/use-game-module';
import styles from './game-page.module.css';
import { LoadFailed } from './load-failed';

type Round = CasinoRound<never>;

export function History({ id }: { id: GameId }): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const { gameId } = useGame();
  const module = useGameModule(id);
  const pager = usePager(gameId);
  const [checkedId, setCheckedId] = useState<number>();
  // Opening the history in the middle of a spin must not show how it ends.
  const skip = useAppSelector((state) => state.auth.heldBack !== undefined);
  const query = { gameId, state: 'finished', cursor: pager.cursor } as const;
  const { isError, refetch } = roundsQuery.useQuery({ query }, { skip, refetchOnMountOrArgChange: true });
  const { data } = roundsQuery.useQueryState({ query });
  if (isError) return <LoadFailed onRetry={refetch} />;

  const rounds = (data?.items ?? []) as Round[];
  const checked = rounds.find(({ roundId }) => roundId === checkedId);
  const summary = (round: Round): ReactElement =>
    round.status === 'refunded' ? <>{t('history.refunded')}</> : <module.Summary round={round} />;
  const columns: Column<Round>[] = [
    { header: t('history.result'), primary: true, cell: summary },
    { header: t('history.time'), cell: ({ openedAt }) => format.dateTime(openedAt) },
    { header: t('stake.label'), align: 'end', cell: ({ stake }) => format.money(stake) },
    {
      header: t('history.payout'),
      align: 'end',
      cell: ({ stake, payout }) => (
        <span className={payout > stake ? styles.won : undefined}>{format.money(payout)}</span>
      ),
    },
    {
      header: t('history.verify'),
      hideHeader: true,
      align: 'end',
      cell: ({ roundId, status }) => (
        <div className={styles.roundActions}>
          <AskAbout kind="round" id={roundId} />
          {status === 'settled' && (
            <Button
              variant="secondary"
              size="sm"
              icon={<ShieldCheck />}
              aria-label={t('history.verifyRound', { roundId })}
              onClick={() => setCheckedId(roundId)}
            >
              {t('history.verify')}
            </Button>
          )}
        </div>
      ),
    },
  ];

  return (
    <>
      <DataTable
        caption={t('game.tabs.history')}
        columns={columns}
        rows={rounds}
        rowKey={({ roundId }) => roundId}
        loading={!data}
        empty={
          <EmptyState
            icon={<HistoryIcon />}
            title={t('history.empty')}
            description={t('history.emptyNext')}
          />
        }
      />
      <PageTurner {...pager.turns(data?.nextCursor)} />
      {checked && (
        <SidePanel
          open
          onClose={() => setCheckedId(undefined)}
          closeLabel={t('close')}
          title={t('history.verifyRound', { roundId: checked.roundId })}
          description={summary(checked)}
        >
          <RoundProof id={id} proof={checked.proof} check={module.check(checked)} />
        </SidePanel>
      )}
    </>
  );
}
