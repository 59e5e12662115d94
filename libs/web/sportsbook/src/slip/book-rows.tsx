import { useOddsText } from '@pavilion/app-kit';
import {
  ACCUMULATOR,
  IDLE,
  isLocked,
  RemoveSelection,
  SlipMessage,
  useSlipStore,
  useStakeMistakeText,
} from '@pavilion/bet-slip';
import { ODDS_ACCEPTANCES, type OddsAcceptance } from '@pavilion/contract/sportsbook';
import { SelectField } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { marketName, selectionName } from '../names';
import { PRODUCT } from './choices';
import styles from './slip.module.css';
import { type Line, shareAnEvent } from './slip-lines';
import { isStaked, oddsOf, type Row, type Situation } from './slip-summary';
import { StakeRow } from './stake-row';

function Choice({ line: { choice, odds, trouble }, name }: { line: Line; name: string }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const oddsText = useOddsText();
  const move = odds === choice.odds ? undefined : odds > choice.odds ? 'up' : 'down';
  return (
    <>
      <p className={styles.title}>
        <strong>{name}</strong> <b data-move={move}>{oddsText(odds)}</b>
        {move && <small>{t('slip.was', { odds: oddsText(choice.odds) })}</small>}
      </p>
      {choice.parts?.map(({ marketKey, selectionId, market, selection }) => (
        <span key={`${marketKey}/${selectionId}`} className={styles.part}>
          {selectionName(t, selection, market)} <small>{marketName(t, market)}</small>
        </span>
      ))}
      <small>{choice.parts ? choice.event : `${marketName(t, choice.market)} · ${choice.event}`}</small>
      {trouble && <em>{t(`trouble.${trouble}`)}</em>}
    </>
  );
}

interface BookRowsProps {
  rows: readonly Row[];
  situation: Situation;
  accept: OddsAcceptance;
  /** The id of the message under the rows. A row's own message has the row's id after it. */
  slipId: string;
}

/** Each choice with the stake of its single, and then the multiples that they make. */
export function BookRows({ rows, situation, accept, slipId }: BookRowsProps): ReactNode {
  const { t } = useTranslation('sportsbook');
  const oddsText = useOddsText();
  const stakeMistakeText = useStakeMistakeText();
  const { dispatch } = useSlipStore();
  const [touchedId, setTouchedId] = useState<string>();
  const singles = rows.filter(({ lines }) => lines.length === 1);
  const multiples = rows.filter(({ lines }) => lines.length > 1);
  const lines = singles.flatMap((row) => row.lines);
  const active =
    [touchedId, ACCUMULATOR].map((id) => rows.find((row) => row.id === id)).find(Boolean) ?? rows[0];
  const seconds = Math.max(...lines.map(({ delayMs }) => delayMs)) / 1000;
  const accumulator =
    lines.length > 3 ? t('slip.accumulator', { legs: lines.length }) : t(`slip.fold.${lines.length}`);
  const shared = (row: Row) =>
    ({
      row,
      situation,
      messageId: `${slipId}-${row.id}`,
      isActive: row === active,
      onFocus: () => setTouchedId(row.id),
    }) as const;

  function single(row: Row, line: Line): ReactNode {
    const { choice } = line;
    const name = choice.parts
      ? marketName(t, choice.market)
      : selectionName(t, choice.selection, choice.market);
    return (
      <StakeRow
        key={row.id}
        {...shared(row)}
        name={name}
        onStake={(stake) => dispatch({ type: 'edited', id: row.id, change: { stake } })}
        action={
          !line.isFrozen && (
            <RemoveSelection name={name} onRemove={() => dispatch({ type: 'removed', id: row.id })} />
          )
        }
      >
        <Choice line={line} name={name} />
      </StakeRow>
    );
  }

  function multiple(row: Row): ReactNode {
    const { id, system, count } = row;
    const name = system ? t(`system.${system}`) : accumulator;
    return (
      <StakeRow
        key={id}
        {...shared(row)}
        name={name}
        onStake={(stake) => dispatch({ type: 'multipleStaked', product: PRODUCT, id, stake, at: Date.now() })}
      >
        <p className={styles.title}>
          <strong>{name}</strong> {!system && !shareAnEvent(lines) && <b>{oddsText(oddsOf(lines))}</b>}
        </p>
        {system && <small>{t('slip.lines', { total: count })}</small>}
      </StakeRow>
    );
  }

  function hint(): ReactNode {
    if (situation.isStale) return t('blocked.stale');
    if (!rows.some(isStaked))
      return stakeMistakeText('stake_empty', { ...situation.limits, needed: 0, balance: 0 });
    return seconds > 0 && t('slip.delay', { seconds });
  }

  return (
    <div className={styles.editor}>
      <div className={styles.rows}>{singles.map((row) => row.lines.map((line) => single(row, line)))}</div>
      {multiples.length > 0 && (
        <div className={styles.rows} data-multiples>
          {multiples.map(multiple)}
        </div>
      )}
      {multiples.length === 0 && shareAnEvent(lines) && (
        <p className={styles.note}>{t('slip.singlesOnly')}</p>
      )}
      <p className={styles.note}>{t('slip.limits', situation.limits)}</p>
      <SelectField
        label={t('accept.label')}
        value={accept}
        disabled={rows.some(({ entry }) => entry && isLocked(entry.placing))}
        options={ODDS_ACCEPTANCES.map((value) => ({ value, label: t(`accept.${value}`) }))}
        onChange={(event) => dispatch({ type: 'settingChosen', product: PRODUCT, value: event.target.value })}
      />
      <SlipMessage id={slipId} className={styles.message} placing={IDLE} blocked={null} hint={hint()} />
    </div>
  );
}
