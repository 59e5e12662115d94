import { useFormat } from '@pavilion/app-kit';
import { DEFAULT_STAKE_BUTTONS } from '@pavilion/contract/accounts';
import { ODDS_ACCEPTANCES, type OddsAcceptance } from '@pavilion/contract/sportsbook';
import { selectProfile, useAppSelector } from '@pavilion/session';
import { AmountField, Button, Segmented, SelectField } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { choiceKey, isLocked } from './slip-state';
import styles from './slip.module.css';
import { SlipLine } from './slip-line';
import type { SlipForm } from './use-slip-form';

const MODES = ['singles', 'accumulator'] as const;

export function SlipEditor({ id, form }: { id: string; form: SlipForm }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  const presets =
    useAppSelector((state) => selectProfile(state)?.preferences?.stakeButtons) ?? DEFAULT_STAKE_BUTTONS;
  const { state, summary, send } = form;
  const isSeveral = summary.lines.length > 1;
  const setStake = (stake: string): void => send({ type: 'edited', change: { stake } });

  return (
    <form
      id={id}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        form.submit();
      }}
    >
      <fieldset className={styles.editor} disabled={isLocked(state)}>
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
        <AmountField
          label={t(isSeveral && summary.mode === 'singles' ? 'slip.stakeEach' : 'slip.stake')}
          value={state.stake}
          onValueChange={setStake}
          error={form.stakeError}
        />
        <div className={styles.presets}>
          {presets.map((stake) => (
            <Button
              key={stake}
              type="button"
              variant="secondary"
              size="sm"
              onClick={() => setStake(format.number(stake))}
            >
              {format.number(stake)}
            </Button>
          ))}
        </div>
        <SelectField
          label={t('accept.label')}
          value={state.accept}
          options={ODDS_ACCEPTANCES.map((value) => ({ value, label: t(`accept.${value}`) }))}
          onChange={(event) =>
            send({ type: 'edited', change: { accept: event.target.value as OddsAcceptance } })
          }
        />
      </fieldset>
    </form>
  );
}
