import type { Runner } from '@pavilion/contract/matches';
import { useMarketState } from '@pavilion/realtime';
import { Badge, Crest } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useLightTexts } from '../light/use-light-texts';
import { Pause } from './pause';
import styles from './prices.module.css';
import { runnerName } from './runner-name';
import { RunnerCells, type RunnerCellsProps } from './runner-cells';

interface MarketRunnersProps extends Omit<RunnerCellsProps, 'runner' | 'disabled'> {
  /** Shows only this many runners. */
  limit?: number;
  /** On a phone, sets the runners side by side, each over its prices. */
  isAcross?: boolean;
  /** What stands under a runner's name. */
  detail(runner: Runner, index: number): ReactNode;
}

const ROLE_SIGNS = { draw: '=', over: '+', under: '−', yes: '', no: '' };

/** A market's runners with their prices. */
export function MarketRunners({ limit, isAcross, detail, ...shared }: MarketRunnersProps): ReactNode {
  const t = useLightTexts();
  const { match, market } = shared;
  const state = useMarketState(market);
  const winners = state.result && 'winners' in state.result ? state.result.winners : null;

  return (
    <div className={styles.market} data-across={isAcross || undefined}>
      <div className={styles.sides} aria-hidden>
        {!winners && (
          <>
            <span>{t('side.back')}</span>
            <span>{t('side.lay')}</span>
          </>
        )}
      </div>
      <div className={styles.runners}>
        {market.runners.slice(0, limit).map((runner, index) => (
          <div key={runner.selectionId} className={styles.runner}>
            {runner.role ? (
              <span
                className={styles.sign}
                aria-hidden
                data-sign={ROLE_SIGNS[runner.role] || runnerName(t, runner, market)[0]}
              />
            ) : (
              <Crest name={runner.name} />
            )}
            <div className={styles.name}>
              <b>{runnerName(t, runner, market)}</b>
              {detail(runner, index)}
            </div>
            {winners ? (
              winners.includes(runner.selectionId) && (
                <Badge tone="positive">
                  {winners.length > 1 ? t('market.deadHeat') : t('market.winner')}
                </Badge>
              )
            ) : (
              <RunnerCells {...shared} runner={runner} disabled={state.status === 'closed'} />
            )}
          </div>
        ))}
        {!winners && <Pause gameId={match.gameId} state={state} />}
      </div>
    </div>
  );
}
