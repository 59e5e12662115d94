import type { ReactElement, ReactNode } from 'react';
import styles from './art.module.css';

const STAR = 'm0-10 3 6.2 6.8 1-4.9 4.8 1.1 6.8L0 5.6l-6 3.2L-4.9 2l-4.9-4.8 6.8-1z';
const GLINT = 'M0-7Q1-1 7 0 1 1 0 7-1 1-7 0-1-1 0-7';

const coin = (x: number, y: number, scale: number): ReactNode => (
  <g transform={`translate(${x} ${y}) scale(${scale})`}>
    <circle className={styles.sparkShade} cy="2" r="18" />
    <circle className={styles.spark} r="18" />
    <circle className={styles.rim} r="13.5" />
    <path className={styles.sparkShade} d={STAR} transform="scale(.8)" />
  </g>
);

const pile = (x: number, count: number): ReactNode =>
  Array.from({ length: count }, (_, level) => (
    <g key={level} transform={`translate(${x} ${122 - level * 11})`}>
      <path className={styles.sparkShade} d="M-19 0v7a19 7.5 0 0 0 38 0V0z" />
      <ellipse className={styles.spark} rx="19" ry="7.5" />
      {level === count - 1 && <ellipse className={styles.rim} rx="12" ry="4" />}
    </g>
  ));

const PICTURES = {
  ticket: (
    <>
      <rect
        className={styles.glowShade}
        x="28"
        y="50"
        width="104"
        height="60"
        rx="9"
        transform="rotate(-26 80 80)"
      />
      <g transform="rotate(-10 80 84)">
        <path
          className={styles.glow}
          d="M30 54h100a8 8 0 0 1 8 8v14a9 9 0 0 0 0 18v14a8 8 0 0 1-8 8H30a8 8 0 0 1-8-8V94a9 9 0 0 0 0-18V62a8 8 0 0 1 8-8"
        />
        <path className={styles.perforation} d="M106 60v52" />
        <path className={styles.light} d={STAR} transform="translate(66 86) scale(2)" />
      </g>
      {coin(124, 120, 0.9)}
    </>
  ),
  welcome: (
    <>
      <rect className={styles.glow} x="40" y="78" width="80" height="56" rx="7" />
      <path className={styles.glowShade} d="M40 78h80v13H40z" />
      <rect className={styles.glow} x="33" y="62" width="94" height="22" rx="6" />
      <path className={styles.light} d="M72 62h16v72H72z" />
      <path
        className={styles.ribbon}
        d="M80 60C70 28 42 36 52 53c4 6 16 7 28 7 12 0 24-1 28-7 10-17-18-25-28 7"
      />
      {coin(126, 122, 0.9)}
    </>
  ),
  reload: (
    <>
      {pile(40, 2)}
      {pile(122, 4)}
      {pile(81, 6)}
      <circle className={styles.glow} cx="120" cy="50" r="20" />
      <path className={styles.ribbon} d="M120 41v18m-9-9h18" />
    </>
  ),
  cashback: (
    <>
      <path className={styles.loop} d="M34 92a47 47 0 1 0 9-39" />
      <path className={styles.glow} d="m27 34 1 33 32-6z" />
      {coin(80, 82, 1.5)}
    </>
  ),
  code: (
    <>
      <g transform="rotate(-38 80 82)">
        <path className={styles.glowShade} d="M116 84h10v22h-10zm18 0h10v17h-10z" />
        <rect className={styles.glow} x="62" y="75" width="86" height="14" rx="7" />
        <circle className={styles.loop} cx="44" cy="82" r="23" />
      </g>
      {coin(118, 118, 1)}
    </>
  ),
  loyalty: (
    <>
      <path className={styles.glowShade} d="m52 92-13 44 20-4 13 14 12-44z" />
      <path className={styles.glow} d="m108 92 13 44-20-4-13 14-12-44z" />
      {coin(80, 70, 2.2)}
    </>
  ),
};

export type Picture = keyof typeof PICTURES;

export function OfferArt({ picture }: { picture: Picture }): ReactElement {
  return (
    <svg className={styles.art} viewBox="0 0 160 160" aria-hidden>
      <circle className={styles.halo} cx="80" cy="82" r="74" />
      <circle className={styles.halo} cx="80" cy="82" r="56" />
      {PICTURES[picture]}
      <path className={styles.light} d={GLINT} transform="translate(142 24)" />
      <path className={styles.spark} d={GLINT} transform="translate(14 112) scale(.8)" />
      <path className={styles.light} d={GLINT} transform="translate(70 14) scale(.55)" />
    </svg>
  );
}
