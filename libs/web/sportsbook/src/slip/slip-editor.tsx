import { isLocked, isStakeMistake, StakeField } from '@pavilion/bet-slip';
import { ODDS_ACCEPTANCES, type OddsAcceptance } from '@pavilion/contract/sportsbook';
import { Segmented, SelectField } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { choiceKey } from './slip-state';
import styles from './slip.module.css';
import { SlipLine } from './slip-line';
import type { SlipForm } from './use-slip-form';

const MODES = ['singles', 'accumulator'] as const;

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
