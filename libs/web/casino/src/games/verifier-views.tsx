import { gridAt, MINES_TILES, pearlReef, type Slot, sunTemple } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Gem, Mine } from '../art/pieces';
import { REEF_SYMBOLS } from '../art/reef-symbols';
import { TEMPLE_SYMBOLS } from '../art/temple-symbols';
import styles from '../fairness/fairness.module.css';
import { useMultiple } from '../frame/multiple';
import type { VerifierView } from '../game-entry';

function Roll({ result }: { result: number }): ReactElement {
  return <span className={styles.figure}>{useMultiple().figure(result * 100)}</span>;
}

function Multiplier({ result }: { result: number }): ReactElement {
  return <span className={styles.figure}>{useMultiple().times(result * 100)}</span>;
}

function Bucket({ result }: { result: number }): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <>
      <span className={styles.figure}>{result}</span>
      {t('plinko.bucketMeans')}
    </>
  );
}

function Minefield({ result }: { result: number[] }): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <>
      <div className={styles.tiles} aria-hidden>
        {Array.from({ length: MINES_TILES }, (_, tile) => (
          <svg key={tile} viewBox="0 0 48 48">
            {result.includes(tile) ? (
              <Mine />
            ) : (
              <g opacity="0.4">
                <Gem />
              </g>
            )}
          </svg>
        ))}
      </div>
      {t('mines.at', { tiles: result.join(', ') })}
    </>
  );
}

function Spins({
  slot,
  symbols,
  spins,
}: {
  slot: Slot;
  symbols: Record<string, ReactElement>;
  spins: number[][];
}): ReactElement[] {
  const { t } = useTranslation('casino');
  return spins.map((stops, spin) => (
    <div key={spin}>
      <div className={styles.tiles} aria-hidden>
        {[0, 1, 2].flatMap((row) =>
          gridAt(slot.reels, stops).map((window, reel) => (
            <svg key={`${row} ${reel}`} viewBox="0 0 48 48">
              {symbols[window[row] ?? '']}
            </svg>
          )),
        )}
      </div>
      {t('slot.stops', { stops: stops.join(', ') })}
    </div>
  ));
}

export const VERIFIER_VIEWS: readonly VerifierView[] = [
  { id: 'dice', nameKey: 'casino-light:names.dice', Result: Roll },
  { id: 'limbo', nameKey: 'casino-light:names.limbo', Result: Multiplier },
  { id: 'mines', nameKey: 'casino-light:names.mines', Result: Minefield },
  { id: 'plinko', nameKey: 'casino-light:names.plinko', Result: Bucket },
  {
    id: 'pearl-reef',
    nameKey: 'casino-light:names.pearl-reef',
    Result: ({ result }) => <Spins slot={pearlReef} symbols={REEF_SYMBOLS} spins={result} />,
  },
  {
    id: 'sun-temple',
    nameKey: 'casino-light:names.sun-temple',
    Result: ({ result }) => <Spins slot={sunTemple} symbols={TEMPLE_SYMBOLS} spins={result} />,
  },
];
