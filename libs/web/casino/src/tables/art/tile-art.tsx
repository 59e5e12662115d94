import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useId } from 'react';
import { CardBack, CardFace } from '../cards/card-face';
import felt from '../felt/felt.module.css';
import { JetArt } from '../jet/jet-art';
import { Bowl, Rotor } from '../roulette/wheel-art';
import styles from './tile.module.css';

export interface ArtProps {
  isVip?: boolean;
}

const RAYS = Array.from({ length: 12 }, (_, index) => index * 30);

function Tile({
  tint,
  isVip,
  children,
}: ArtProps & { tint: string | undefined; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <svg
      viewBox="0 0 120 160"
      preserveAspectRatio="xMidYMid slice"
      className={clsx(felt.colours, isVip ? styles.vip : tint)}
      aria-hidden
    >
      <radialGradient id={id} cy="0.35" r="0.75">
        <stop className={styles.bright} />
        <stop offset="1" className={styles.dim} />
      </radialGradient>
      <rect width="120" height="160" fill={`url(#${id})`} />
      {isVip &&
        RAYS.map((degrees) => (
          <path
            key={degrees}
            d="M0 0-14-140H14Z"
            transform={`translate(60 62) rotate(${degrees})`}
            className={styles.ray}
          />
        ))}
      {children}
      {isVip && <rect x="4" y="4" width="112" height="152" rx="7" className={styles.frame} />}
    </svg>
  );
}

function WheelAt({ transform }: { transform: string }): ReactElement {
  return (
    <g transform={transform}>
      <Bowl />
      <Rotor />
      <circle cx="-38" cy="78" r="6" className={styles.white} />
    </g>
  );
}

export const RouletteArt = (props: ArtProps): ReactElement => (
  <Tile tint={styles.roulette} {...props}>
    <WheelAt transform="translate(74 44) rotate(-12) scale(.68)" />
  </Tile>
);

export const LiveRouletteArt = (props: ArtProps): ReactElement => (
  <Tile tint={styles.liveRoulette} {...props}>
    <path d="M24 32A50 32 0 0 1 96 32M36 24A44 30 0 0 1 84 24" className={styles.signal} />
    <ellipse cx="60" cy="78" rx="53" ry="35" className={styles.shade} />
    <WheelAt transform="translate(60 70) scale(.54 .36) rotate(24)" />
  </Tile>
);

export const BlackjackArt = (props: ArtProps): ReactElement => (
  <Tile tint={styles.blackjack} {...props}>
    <path d="M-10 92Q60 128 130 92M-10 99Q60 135 130 99" className={styles.signal} />
    <g transform="translate(12 34) rotate(-14) scale(.74)">
      <CardFace card="As" />
    </g>
    <g transform="translate(58 22) rotate(12) scale(.74)">
      <CardFace card="Kh" />
    </g>
  </Tile>
);

export const AndarBaharArt = (props: ArtProps): ReactElement => (
  <Tile tint={styles.andarBahar} {...props}>
    <path d="M12 112V58Q12 38 34 30 54 24 60 10 66 24 86 30 108 38 108 58V112" className={styles.arch} />
    {['translate(9 62) rotate(-18)', 'translate(78 51) rotate(18)'].map((place) => (
      <g key={place} transform={`${place} scale(.5)`}>
        <CardBack />
      </g>
    ))}
    <g transform="translate(38 38) scale(.63)">
      <CardFace card="Qd" />
    </g>
  </Tile>
);

export const JetTileArt = (): ReactElement => (
  <Tile tint={styles.jet}>
    <circle cx="32" cy="34" r="17" className={styles.moon} />
    <path d="M70 14h.1M104 82h.1M14 72h.1M88 102h.1M58 30h.1M108 12h.1" className={styles.stars} />
    <path d="M-4 112Q24 108 44 82" className={styles.trail} />
    <g transform="translate(48 78) rotate(-44) scale(.8)">
      <JetArt />
    </g>
  </Tile>
);
