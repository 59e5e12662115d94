import { RETRY_WAITS_MS, SLOW_AFTER_MS } from '@pavilion/api-client';
import type { ReactElement } from 'react';
import { Columns, Points, Section, Sheet } from '../sheet/sheet';
import { Specimen } from '../sheet/specimen';
import { ActionStep, type Step } from './action-step';
import { ActionTrial } from './action-trial';

const STEPS: Record<Step, string> = {
  idle: '**Idle.** The button names what a press agrees to.',
  sending: '**Sending.** It is busy, keeps the focus, and ignores a second press.',
  slow: `**Slow,** after ${SLOW_AFTER_MS / 1000} seconds. Say so, and offer no Cancel: the request cannot be called back.`,
  done: '**Done.** Say what happened, in the server’s figures.',
  refused: '**Refused.** Nothing happened. Give the cause and the way out, and keep what was typed.',
  unknown: `**Unknown,** when the request and ${RETRY_WAITS_MS.length} repeats got no answer. Never say that it failed. Sending again is safe.`,
};

const RULES = [
  'Use a [commit button](kit-actions-commit-button), so that the second half of a double tap does nothing.',
  'Show no success, and no new balance, before the server has answered.',
  'The request carries what the player saw, such as a quote. If that has changed for the worse, the server refuses, and the player decides again.',
  'If the player has left the page, a [toast](kit-feedback-toast) tells the outcome wherever they are.',
];

export function ActionSheet(): ReactElement {
  return (
    <Sheet
      title="Life of an action"
      lead="Whatever stakes, moves money or saves goes through the same steps. A design is finished when it shows them all."
    >
      <Section title="Try it">
        <Specimen text="Choose what the server does, and press the button.">
          <ActionTrial />
        </Specimen>
      </Section>
      <Section title="The steps">
        <Columns>
          {Object.entries(STEPS).map(([step, text]) => (
            <Specimen key={step} text={text}>
              <div inert>
                <ActionStep step={step as Step} />
              </div>
            </Specimen>
          ))}
        </Columns>
      </Section>
      <Section title="Rules">
        <Points of={RULES} />
      </Section>
    </Sheet>
  );
}
