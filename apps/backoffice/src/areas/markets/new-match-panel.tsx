import {
  MAX_MARKET_NAME_LENGTH,
  MAX_RUNNER_NAME_LENGTH,
  MAX_RUNNERS,
  type StaffMatch,
} from '@pavilion/contract/betting';
import { MARKET_KINDS, type MarketKind, type SportId, SPORTS } from '@pavilion/contract/matches';
import { Checkbox, Segmented, SelectField, TextArea, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { object, string } from 'yup';
import { confirmDone, FormPanel, textUpTo, useForm, usePost } from '../../kit';
import { KIND_OPTIONS, SPORT_OPTIONS } from './wording';

const RUNNERS_HINT = 'One on each line.';

const namesIn = (lines = ''): string[] =>
  lines
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean);

const anyName = textUpTo(MAX_MARKET_NAME_LENGTH);
const name = anyName.required('Give it a name.');
const runners = string()
  .test(
    'count',
    `Name from 2 to ${MAX_RUNNERS} runners.`,
    (lines) => namesIn(lines).length >= 2 && namesIn(lines).length <= MAX_RUNNERS,
  )
  .test(
    'distinct',
    'Two runners have the same name.',
    (lines) => new Set(namesIn(lines?.toLowerCase())).size === namesIn(lines).length,
  )
  .test('short', `${MAX_RUNNER_NAME_LENGTH} characters at most in a name.`, (lines) =>
    namesIn(lines).every(({ length }) => length <= MAX_RUNNER_NAME_LENGTH),
  );

const matchSchema = object({
  name,
  runners,
  competition: anyName,
  startsAt: string().test(
    'time',
    'Give the date and the time.',
    (typed = '') => /^\d{4}-/.test(typed) && !Number.isNaN(Date.parse(typed)),
  ),
});

export function NewMatchPanel({ onClose }: { onClose: () => void }): ReactElement {
  const create = usePost('/admin/matches');
  const navigate = useNavigate();
  const form = useForm({
    initialValues: {
      sportId: String(SPORTS.cricket.id),
      name: '',
      competition: '',
      startsAt: '',
      runners: '',
      hasBookmaker: false,
    },
    schema: matchSchema,
    async onSubmit(values) {
      const odds = { kind: 'match_odds' as const, name: 'Match Odds', runners: namesIn(values.runners) };
      const { gameId } = await create({
        body: {
          sportId: Number(values.sportId) as SportId,
          name: values.name,
          competition: values.competition.trim() || undefined,
          startsAt: new Date(values.startsAt).toISOString(),
          markets: values.hasBookmaker ? [odds, { ...odds, kind: 'bookmaker', name: 'Bookmaker' }] : [odds],
        },
      });
      confirmDone('Match created');
      await navigate(`/markets/${gameId}`);
    },
  });
  return (
    <FormPanel
      title="New match"
      description="It opens at once on every brand, with match odds on the exchange. You can add markets afterwards."
      onClose={onClose}
      form={form}
      submitLabel="Create match"
    >
      <SelectField label="Sport" options={SPORT_OPTIONS} {...form.field('sportId')} />
      <TextField label="Name" required autoComplete="off" {...form.field('name')} />
      <TextField label="Competition" autoComplete="off" {...form.field('competition')} />
      <TextField
        label="Starts"
        required
        type="datetime-local"
        hint="In your own time zone. You turn it in-play yourself."
        {...form.field('startsAt')}
      />
      <TextArea label="Runners" required rows={3} hint={RUNNERS_HINT} {...form.field('runners')} />
      <Checkbox label="Add a bookmaker market on the same runners" {...form.toggle('hasBookmaker')} />
    </FormPanel>
  );
}

const marketSchema = object({
  kind: string().oneOf(MARKET_KINDS),
  name,
  runners: string().when('kind', { is: 'fancy', otherwise: () => runners }),
});

export function NewMarketPanel({ match, onClose }: { match: StaffMatch; onClose: () => void }): ReactElement {
  const add = usePost('/admin/matches/:id/markets');
  const [initialValues] = useState({
    kind: 'fancy' as MarketKind,
    name: '',
    runners: match.markets[0]?.runners.map((runner) => runner.name).join('\n') ?? '',
  });
  const form = useForm({
    initialValues,
    schema: marketSchema,
    async onSubmit({ kind, ...typed }) {
      await add({
        params: { id: match.gameId },
        body: { kind, name: typed.name, runners: kind === 'fancy' ? undefined : namesIn(typed.runners) },
      });
      confirmDone('Market added');
      onClose();
    },
  });
  return (
    <FormPanel
      title="New market"
      description="Staff quote and settle it, even if a feed runs the match."
      onClose={onClose}
      form={form}
      submitLabel="Add market"
    >
      <Segmented block label="Kind" options={KIND_OPTIONS} {...form.choice('kind')} />
      <TextField
        label="Name"
        required
        autoComplete="off"
        hint="Players see it as you type it, in every language."
        {...form.field('name')}
      />
      {form.values.kind !== 'fancy' && (
        <TextArea label="Runners" required rows={3} hint={RUNNERS_HINT} {...form.field('runners')} />
      )}
    </FormPanel>
  );
}
