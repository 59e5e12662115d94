import { AskAbout } from '@pavilion/app-kit';
import type { SubjectRef } from '@pavilion/contract/support';
import { Badge, type BadgeTone } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { type Figure, Figures } from '../figures';
import { useTexts } from '../use-texts';
import styles from './bets.module.css';

export const STATUS_TONES = new Map<string, BadgeTone>([
  ['pending', 'info'],
  ['open', 'info'],
  ['unmatched', 'warning'],
  ['partially_matched', 'warning'],
  ['matched', 'positive'],
  ['accepted', 'positive'],
  ['cancelled', 'neutral'],
  ['changed', 'neutral'],
  ['lapsed', 'warning'],
  ['won', 'positive'],
  ['lost', 'negative'],
  ['void', 'neutral'],
]);

/** Another provider may have statuses of its own, which are shown as they come. */
export function useStatusText(): (status: string) => string {
  const t = useTexts();
  return (status) => (STATUS_TONES.has(status) ? t(`status.${status}`) : status);
}

interface BetRowProps {
  name: string;
  /** Tints the row. `stance` says the same in words. */
  side?: 'back' | 'lay';
  stance?: string;
  /** When it was placed, and the like. */
  note?: string;
  /** Which bet it is, for the link that asks support about it. */
  about?: SubjectRef;
  status: string;
  /** Shown in place of the status's own name. */
  statusText?: string;
  /** What it is on, where its name does not say. */
  legs?: ReactNode;
  figures?: readonly (Figure | false)[];
  /** Why it, or its unmatched part, ended by itself. */
  lapse?: string;
  children?: ReactNode;
}

/** One bet: a row where there is room, and a card where there is not. */
export function BetRow(props: BetRowProps): ReactNode {
  const { name, side, stance, note, about, status, statusText, legs, figures, lapse, children } = props;
  const nameOf = useStatusText();
  return (
    <li className={styles.bet} data-side={side}>
      <div className={styles.pick}>
        {stance && <span>{stance}</span>} <b>{name}</b>
        {note && <small>{note}</small>}
        {about && <AskAbout {...about} className={styles.ask} />}
      </div>
      <Badge tone={STATUS_TONES.get(status)}>{statusText ?? nameOf(status)}</Badge>
      {legs}
      {figures && <Figures className={styles.figures} figures={figures} />}
      {children}
      {lapse && <p className={styles.lapse}>{lapse}</p>}
    </li>
  );
}

export const BetRows = ({ children }: { children: ReactNode }): ReactNode => (
  <ul className={styles.rows}>{children}</ul>
);
