import { PLINKO_RISKS, PLINKO_ROWS, plinkoBucket, plinkoPays, type PlinkoView } from '@pavilion/fairness';
import { SelectField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  GameLayout,
  Outcome,
  PlayButton,
  StakeField,
  useChoice,
  useMultiple,
  usePlay,
  useStake,
  useTween,
} from '../../frame';
import { CountField, Recent, useShownRounds } from '../../frame/parts';
import { type Ball, Pegboard } from './pegboard';
import styles from './plinko.module.css';

const HOP_MS = 170;
const BALLS_AT_ONCE = 8;

type Board = Omit<PlinkoView, 'path'>;

export const FIRST_BOARD: Board = { rows: PLINKO_ROWS.initial, risk: 'medium' };

type BoardFieldsProps = { value: Board; onChange: (board: Board) => void; disabled?: boolean };

export function BoardFields({ value: board, onChange, disabled }: BoardFieldsProps): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <div className={styles.choices}>
      <SelectField
        label={t('plinko.risk')}
        value={board.risk}
        disabled={disabled}
        options={PLINKO_RISKS.map((value) => ({ value, label: t(`plinko.risks.${value}`) }))}
        onChange={(event) => onChange({ ...board, risk: event.target.value as Board['risk'] })}
      />
      <CountField
        label={t('verifierOptions.rows')}
        range={PLINKO_ROWS}
        value={board.rows}
        disabled={disabled}
        onChange={(rows) => onChange({ ...board, rows })}
      />
    </div>
  );
}

export function Plinko(): ReactElement {
  const { t } = useTranslation('casino');
  const { times } = useMultiple();
  const [stake, play, tween] = [useStake(), usePlay<PlinkoView>({ atOnce: BALLS_AT_ONCE }), useTween()];
  const [rounds, show] = useShownRounds<PlinkoView>();
  const [balls, setBalls] = useState<Ball[]>([]);
  const [underWay, setUnderWay] = useState<readonly Board[]>([]);
  const choice = useChoice(FIRST_BOARD, underWay[0]);
  const board = choice.value;

  async function drop(): Promise<void> {
    if (!stake.amount) return;
    setUnderWay((all) => [...all, board]);
    const played = await play.play(stake.value, board);
    if (played) {
      const { roundId: id, view } = played.round;
      const others = (all: Ball[]): Ball[] => all.filter((ball) => ball.id !== id);
      await tween((view.rows + 1) * HOP_MS, (progress) =>
        setBalls((all) => [...others(all), { id, path: view.path, progress }]),
      );
      setBalls(others);
      show(played.round);
      played.reveal();
    }
    setUnderWay((all) => all.slice(1));
  }

  const [last] = rounds;
  const isOnThisBoard = last?.view.rows === board.rows && last.view.risk === board.risk;
  const controls = (
    <>
      <StakeField stake={stake} />
      <BoardFields {...choice} />
    </>
  );
  return (
    <GameLayout
      controls={controls}
      onSubmit={drop}
      action={
        <PlayButton isRapid play={play} disabled={!stake.amount}>
          {t('plinko.drop')}
        </PlayButton>
      }
    >
      <Recent
        rounds={rounds}
        label={({ view }) => times(plinkoPays(view.rows, view.risk)[plinkoBucket(view.path)] ?? 0)}
      />
      <Pegboard
        pays={plinkoPays(board.rows, board.risk)}
        balls={balls}
        landed={isOnThisBoard ? { id: last.roundId, bucket: plinkoBucket(last.view.path) } : undefined}
      />
      <Outcome round={last} found={play.found} />
    </GameLayout>
  );
}
