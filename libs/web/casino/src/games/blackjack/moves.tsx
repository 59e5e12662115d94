import { BLACKJACK_MOVES, type BlackjackMove } from '@pavilion/fairness';
import { Button, useSettled } from '@pavilion/ui-kit';
import { ChevronsUp, Hand, Plus, Split } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './blackjack.module.css';

const KEYS: Record<BlackjackMove, string> = { hit: 'h', stand: 's', double: 'd', split: 'p' };
const ICONS = { hit: <Plus />, stand: <Hand />, double: <ChevronsUp />, split: <Split /> };

interface Props {
  /** Changes when the hand was played on elsewhere. */
  meaning: string;
  allowed: readonly BlackjackMove[];
  onMove(move: BlackjackMove): unknown;
}

/** A move that is not allowed stays focusable, so the keyboard keeps its place from card to card. */
export function Moves({ meaning, allowed: offered, onMove }: Props): ReactElement {
  const { t } = useTranslation('casino');
  // One wait for all four moves and their keys.
  const { isSettled, unsettle } = useSettled(meaning);
  const allowed = isSettled ? offered : [];
  function make(move: BlackjackMove): void {
    unsettle();
    onMove(move);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const move = allowed.find((each) => KEYS[each] === event.key.toLowerCase());
    if (move && !event.ctrlKey && !event.metaKey && !event.altKey) make(move);
  }
  return (
    <div className={styles.moves} onKeyDown={onKeyDown}>
      {BLACKJACK_MOVES.map((move) => (
        <Button
          key={move}
          size="lg"
          variant="secondary"
          icon={ICONS[move]}
          aria-keyshortcuts={KEYS[move]}
          aria-disabled={!allowed.includes(move)}
          onClick={() => allowed.includes(move) && make(move)}
        >
          {t(`blackjack.move.${move}`)}
        </Button>
      ))}
    </div>
  );
}
