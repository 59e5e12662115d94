import { Button, EmptyState, ErrorState, SkeletonRows } from '@pavilion/ui-kit';
import { SearchX, Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import { Columns, Points, Section, Sheet } from '../sheet/sheet';
import { SheetTable } from '../sheet/sheet-table';
import { Specimen } from '../sheet/specimen';

const VIEWS: [text: string, shows: ReactElement][] = [
  [
    '**Loading.** A [skeleton](kit-feedback-skeleton) of the final size, so that nothing jumps.',
    <SkeletonRows label="Loading bets" />,
  ],
  [
    '**Nothing yet.** An [empty state](kit-feedback-empty-state) that offers the first step.',
    <EmptyState
      icon={<Ticket />}
      title="No open bets"
      description="Pick a price in any match to start."
      action={<Button>See matches</Button>}
    />,
  ],
  [
    '**Nothing found.** Repeat what was asked for, and offer to widen it.',
    <EmptyState
      icon={<SearchX />}
      title="No tennis bets this week"
      action={<Button variant="secondary">Clear the filters</Button>}
    />,
  ],
  [
    '**Failed.** An [error state](kit-feedback-error-state) with a retry. Never show a failure as an empty list.',
    <ErrorState
      title="Your bets could not be loaded"
      description="Check your connection."
      retryLabel="Try again"
      onRetry={() => undefined}
    />,
  ],
];

const PLACES = [
  ['One field is wrong', 'That [field’s](kit-fields-text--invalid) error', 'It is corrected'],
  [
    'An action was refused',
    'A [notice](kit-feedback-notice) by its button, as in [dice](casino-games-dice--refusal)',
    'The next try',
  ],
  ['A view did not load', 'An error state in its place, as in the [lobby](casino-lobby--failed)', 'It loads'],
  [
    'The connection is down',
    'A notice for the whole page, and [stale](sports-market--stale) prices',
    'It is back',
  ],
  ['It ended after the player left', 'A [toast](kit-feedback-toast)', 'Five seconds pass'],
];

const WORDS = [
  'Say what happened, then why, then what to do: “This needs 50.00, and your balance is 12.40.”',
  'Name the thing. “Your bets” is better than “data”, and no code helps a player.',
  'Do not blame, joke or exclaim. Someone may have money at stake.',
  'If you do not know whether it happened, say that. See the [life of an action](patterns--life-of-an-action).',
];

export function EmptyAndErrorSheet(): ReactElement {
  return (
    <Sheet
      title="Empty and error states"
      lead="Every view is sometimes without its content. It then says why, and leaves a way on."
    >
      <Section title="A view without its content">
        <Columns>
          {VIEWS.map(([text, shows]) => (
            <Specimen key={text} text={text}>
              <div inert>{shows}</div>
            </Specimen>
          ))}
        </Columns>
      </Section>
      <Section title="Where a fault is told" lead="As near to its cause as it can be, and once.">
        <SheetTable caption="Where a fault is told" heads={['When', 'Show', 'Until']} rows={PLACES} />
      </Section>
      <Section title="Words">
        <Points of={WORDS} />
      </Section>
    </Sheet>
  );
}
