import { RACE_LAPS, type RaceFrame } from '@pavilion/contract/sportsbook';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { teamColour } from './art';
import { CIRCUIT_PATH, onCircuit } from './circuit';
import { KartNumber } from './kart-number';
import styles from './race.module.css';
import stage from './stage.module.css';
import { useGlide } from './use-glide';

const LANE_WIDTH = 2.1;
const TREES = [
  [6, 9, 3.2],
  [12, 5, 2.4],
  [76, 10, 3.6],
  [83, 17, 2.6],
  [89, 8, 3],
  [154, 8, 3.2],
  [154, 82, 3.6],
  [6, 83, 3],
  [123, 40, 3.4],
  [128, 50, 2.6],
  [119, 56, 3],
  [36, 36, 3.4],
  [44, 42, 2.4],
] as const;

const GROUND = (
  <>
    <rect className={styles.infield} width={160} height={90} />
    <path className={styles.verge} d={CIRCUIT_PATH} />
    <path className={styles.kerb} d={CIRCUIT_PATH} />
    <path className={styles.road} d={CIRCUIT_PATH} />
    <path className={styles.marking} d={CIRCUIT_PATH} />
    {TREES.map(([cx, cy, r]) => (
      <circle key={`${cx} ${cy}`} className={styles.tree} cx={cx} cy={cy} r={r} />
    ))}
    <rect className={styles.stand} x={48} y={58} width={48} height={8} rx={1} />
    <path className={styles.crowd} d="M50 60h44M51 62h42M50 64h44" />
    <path className={styles.finish} transform={onCircuit(0)} d="M.7-7v14M2.1-5.6V7" />
  </>
);

function Karts({ laps }: Pick<RaceFrame, 'laps'>): ReactNode {
  return useGlide(laps).map((covered, kart) => (
    <g
      key={kart}
      transform={`${onCircuit(covered)} translate(-3 ${(kart - (laps.length - 1) / 2) * LANE_WIDTH})`}
      style={teamColour(kart)}
    >
      {covered > 0 && <path className={styles.trail} d="M-2-.9-9 0l7 .9z" />}
      <path className={styles.wheels} d="M-2.2-1.7h1.4v3.4h-1.4zM1-1.5h1.2v3H1z" />
      <path className={styles.body} d="M-2.8-1.2h3.4L3-.6V.6L.6 1.2h-3.4z" />
      <circle className={styles.helmet} cx={-0.5} r={0.7} />
    </g>
  ));
}

type RaceProps = { frame: RaceFrame; karts: readonly string[]; name: string };

export function Race({ frame: { laps }, karts, name }: RaceProps): ReactNode {
  const { t } = useTranslation('sportsbook');
  const order = [...laps.keys()].sort((a, b) => (laps[b] ?? 0) - (laps[a] ?? 0));
  const lap = Math.min(Math.floor(Math.max(...laps)) + 1, RACE_LAPS);
  return (
    <>
      <div className={stage.titleBar}>
        <strong>{name}</strong>
        <b>{t('race.lap', { lap, laps: RACE_LAPS })}</b>
      </div>
      <div className={stage.scene}>
        <svg viewBox="0 0 160 90" role="img" aria-label={t('race.picture')}>
          {GROUND}
          <Karts laps={laps} />
        </svg>
      </div>
      <ol className={styles.order} aria-label={t('race.order')}>
        {order.map((kart) => (
          <li key={kart}>
            <KartNumber kart={kart} />
            <span>{karts[kart]}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
