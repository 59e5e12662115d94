import type { ReactNode } from 'react';
import styles from './slip.module.css';
import { SlipEntryView } from './slip-entry-view';
import type { SlipForm } from './use-slip-form';

export interface BetSlipProps {
  id: string;
  form: SlipForm;
  inSheet: boolean;
}

/** The slip's selections. Its button stands outside, where it stays in view. */
export function BetSlip({ id, form: { summaries, submit }, inSheet }: BetSlipProps): ReactNode {
  return (
    <form
      id={id}
      className={styles.entries}
      data-several={summaries.length > 1 || undefined}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {summaries.map((summary) => (
        <SlipEntryView
          key={summary.entry.id}
          summary={summary}
          messageId={`${id}-${summary.entry.id}`}
          isAlone={summaries.length === 1}
          inSheet={inSheet}
        />
      ))}
      {/* Enter in a field needs a submit button inside the form. */}
      <input type="submit" hidden />
    </form>
  );
}
