import { type FinalScore, MAX_GOALS } from '@pavilion/contract/sportsbook';
import { Notice, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object } from 'yup';
import {
  confirmDone,
  figureOf,
  FormPanel,
  givenReason,
  required,
  typedFigure,
  usePost,
  useRecordForm,
} from '../../kit';

export const scoreText = (score: FinalScore['entered']): string => score?.join('–') ?? 'None';

const goals = required(typedFigure(0, MAX_GOALS));
const SCHEMA = object({ home: goals, away: goals, reason: givenReason });
const BLANK = { home: '', away: '', reason: '' };

interface ScorePanelProps {
  /** As it was when the panel opened, and as last read. */
  match: FinalScore;
  latest: FinalScore | undefined;
  onClose: () => void;
}

export function ScorePanel({ match, latest = match, onClose }: ScorePanelProps): ReactElement {
  const settle = usePost('/admin/sportsbook/scores/:id/settle');
  const form = useRecordForm({
    record: { entered: match.entered },
    valuesOf: () => BLANK,
    schema: SCHEMA,
    async onSubmit(typed, seen) {
      const [home = 0, away = 0] = [figureOf(typed.home), figureOf(typed.away)];
      await settle({ params: { id: match.gameId }, body: { home, away, reason: typed.reason.trim(), seen } });
      confirmDone('Bets settled by the score');
      onClose();
    },
  });
  const [home = 'Home side', away = 'Away side'] = match.name.includes(' v ') ? match.name.split(' v ') : [];
  const typed = [figureOf(form.values.home), figureOf(form.values.away)];
  const now = scoreText(latest.entered ?? form.seen.entered ?? latest.fromFeed);
  return (
    <FormPanel
      title={`Final score of ${match.name}`}
      description={`After 90 minutes. Its score now: ${now}.`}
      onClose={onClose}
      form={form}
      meaning={now}
      danger={!match.isWaiting}
      submitLabel={typed.includes(undefined) ? 'Settle' : `Settle at ${typed.join('–')}`}
    >
      <Notice tone="warning">
        What players were paid on another score is taken back, and they are told. One who has spent it is left
        in debt.
      </Notice>
      <TextField
        label={`Goals of ${home}`}
        required
        inputMode="numeric"
        autoComplete="off"
        {...form.field('home')}
      />
      <TextField
        label={`Goals of ${away}`}
        required
        inputMode="numeric"
        autoComplete="off"
        {...form.field('away')}
      />
      <TextField
        label="Reason"
        required
        hint="It goes in the staff log."
        autoComplete="off"
        {...form.field('reason')}
      />
    </FormPanel>
  );
}
