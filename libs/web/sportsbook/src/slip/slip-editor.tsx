import { useOddsText } from '@pavilion/app-kit';
import { isLocked, isStakeMistake, RemoveSelection, StakeField } from '@pavilion/bet-slip';
import { ODDS_ACCEPTANCES, type OddsAcceptance } from '@pavilion/contract/sportsbook';
import { Segmented, SelectField } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marketName, selectionName } from '../names';
import styles from './slip.module.css';
import { choiceKey } from './slip-state';
import type { Line } from './slip-summary';
import type { SlipForm } from './use-slip-form';

const MODES = ['singles', 'accumulator'] as const;

function SlipLine({ line, onRemove }: { line: Line; onRemove(): void }): ReactNode {
  const { choice, odds, trouble } = line;
  const { t } = useTranslation('sportsbook');
  const oddsText = useOddsText();
  const name = selectionName(t, choice.selection, choice.market);
  return (
    <li className={styles.line} data-trouble={trouble}>
      <div className={styles.names}>
        <strong>{name}</strong>
        <span>{`${marketName(t, choice.market)} · ${choice.event}`}</span>
        {trouble && <em>{t(`trouble.${trouble}`)}</em>}
      </div>
      <div
        className={styles.price}
        data-move={odds === choice.odds ? undefined : odds > choice.odds ? 'up' : 'down'}
      >
        <strong>{oddsText(odds)}</strong>
        {odds !== choice.odds && <small>{t('slip.was', { odds: oddsText(choice.odds) })}</small>}
      </div>
      <RemoveSelection name={name} onRemove={onRemove} />
    </li>
  );
}

export function SlipEditor({ form, messageId }: { form: SlipForm; messageId: string }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const { state, summary, send } = form;
  const isSeveral = summary.lines.length > 1;
  const isFixed = isLocked(state.placing);
  const isStakeAtFault = summary.blocked === 'payout' || isStakeMistake(summary.blocked ?? null);

  return (
    <div className={styles.editor}>
      <fieldset className={styles.editor} disabled={isFixed}>
        {isSeveral && (
          <Segmented
            block
            label={t('slip.mode')}
            value={summary.mode}
            options={MODES.map((value) => ({ value, label: t(`mode.${value}`) }))}
            onChange={(mode) => send({ type: 'edited', change: { mode } })}
          />
        )}
        <ul className={styles.lines} data-mode={summary.mode}>
          {summary.lines.map((line) => (
            <SlipLine
              key={choiceKey(line.choice)}
              line={line}
              onRemove={() => send({ type: 'toggled', choice: line.choice })}
            />
          ))}
        </ul>
      </fieldset>
      <StakeField
        label={t(isSeveral && summary.mode === 'singles' ? 'slip.stakeEach' : 'slip.stake')}
        value={state.stake}
        readOnly={isFixed}
        aria-invalid={(isStakeAtFault && state.stake !== '') || undefined}
        aria-describedby={isStakeAtFault ? messageId : undefined}
        onValueChange={(stake) => send({ type: 'edited', change: { stake } })}
      />
      <SelectField
        label={t('accept.label')}
        value={state.accept}
        disabled={isFixed}
        options={ODDS_ACCEPTANCES.map((value) => ({ value, label: t(`accept.${value}`) }))}
        onChange={(event) =>
          send({ type: 'edited', change: { accept: event.target.value as OddsAcceptance } })
        }
      />
    </div>
  );
}
