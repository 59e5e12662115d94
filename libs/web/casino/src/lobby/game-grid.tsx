import { LOBBY_PAGE_SIZE, type LobbyGame } from '@pavilion/contract/casino';
import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import styles from './lobby.module.css';
import { tilesOf } from './tiles';

const ROWS_AHEAD = 3;

interface GameGridProps {
  games: readonly LobbyGame[];
  total: number;
  /** Called when the last rows fetched come near the screen. */
  onNearEnd: () => void;
}

/** The style sheet decides the columns, and this reads them back. */
function measure(element: HTMLElement): { columns: number; rowHeight: number; top: number } {
  const style = getComputedStyle(element);
  const columns = Number(style.getPropertyValue('--columns')) || 3;
  const gap = parseFloat(style.getPropertyValue('--gap')) || 0;
  const { width, top } = element.getBoundingClientRect();
  return {
    columns,
    rowHeight: (((width - gap * (columns - 1)) / columns) * 4) / 3 + gap,
    top: top + scrollY,
  };
}

/** Keeps only the rows near the screen in the page. */
function WindowedGrid({ games, onNearEnd }: GameGridProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [{ columns, rowHeight, top }, setShape] = useState({ columns: 3, rowHeight: 200, top: 0 });
  const count = Math.ceil(games.length / columns);
  const rows = useWindowVirtualizer({
    count,
    estimateSize: () => rowHeight,
    overscan: ROWS_AHEAD,
    scrollMargin: top,
  });

  useLayoutEffect(() => {
    const remeasure = (): void => void (frame.current && setShape(measure(frame.current)));
    remeasure();
    // The body, because shelves that load above the grid move it without resizing it.
    const observer = new ResizeObserver(remeasure);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => rows.measure(), [rows, rowHeight]);

  const shown = rows.getVirtualItems();
  const [first, last] = [shown[0]?.index ?? 0, shown.at(-1)?.index ?? 0];
  const isNearEnd = last >= count - ROWS_AHEAD;
  useEffect(() => {
    if (isNearEnd) onNearEnd();
  }, [isNearEnd, onNearEnd]);

  return (
    <div
      ref={frame}
      className={styles.window}
      style={{ height: count * rowHeight, paddingTop: first * rowHeight }}
    >
      <ul className={styles.grid}>{tilesOf(games.slice(first * columns, (last + 1) * columns))}</ul>
    </div>
  );
}

export function GameGrid(props: GameGridProps): ReactElement {
  if (props.total > LOBBY_PAGE_SIZE) return <WindowedGrid {...props} />;
  return <ul className={styles.grid}>{tilesOf(props.games)}</ul>;
}
