import { useFormat } from '@pavilion/app-kit';
import type { SharedState } from '@pavilion/contract/casino';
import { Card } from '@pavilion/ui-kit';
import { type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useMultiple } from '../../frame';
import styles from './jet.module.css';

export function Passengers({ state, ownRoundId }: { state: SharedState; ownRoundId?: number }): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const { times } = useMultiple();
  const id = useId();
  const crowd = { players: format.number(state.players), staked: format.money(state.staked) };
  const headers = [t('jet.player'), t('tables.pay.bet'), t('jet.multiplier'), t('tables.pay.return')];
  return (
    <Card className={styles.passengers}>
      <header>
        <h2 id={id}>{t('jet.passengers')}</h2>
        <p>{t('tables.shared.crowd', crowd)}</p>
      </header>
      <div className={styles.list} role="region" aria-labelledby={id} tabIndex={0}>
        {state.bets.length === 0 ? (
          <p>{t('jet.empty')}</p>
        ) : (
          <table>
            <thead>
              <tr>
                {headers.map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {state.bets.map(({ roundId, player, stake, cashedAt, payout }) => (
                <tr key={roundId} className={cashedAt === null ? undefined : styles.out}>
                  <th scope="row">{roundId === ownRoundId ? t('jet.you') : player}</th>
                  <td>{format.money(stake)}</td>
                  <td>{cashedAt === null ? '–' : times(cashedAt)}</td>
                  <td>{payout > 0 || state.round?.phase === 'over' ? format.money(payout) : '–'}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </Card>
  );
}
