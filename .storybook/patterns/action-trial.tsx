import { clientOf, postOnce, useAction } from '@pavilion/api-client';
import type { bonusRoutes } from '@pavilion/contract/bonus';
import { type ApiHandlers, failure } from '@pavilion/testing-web';
import { Badge, Segmented } from '@pavilion/ui-kit';
import { useState, type ReactElement } from 'react';
import { ActionStep } from './action-step';
import styles from './patterns.module.css';

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const SERVERS: Record<string, () => Promise<object>> = {
  Agrees: () => wait(800).then(() => ({})),
  'Is slow': () => wait(8000).then(() => ({})),
  Refuses: () => wait(800).then(() => failure('BONUS_ALREADY_ACTIVE')),
  'Is cut off': () => Promise.reject(new TypeError('The connection was lost.')),
};

export const TRIAL_API: ApiHandlers = {
  'POST /bonus/claims': ({ body }) => SERVERS[(body as { code: string }).code]?.(),
};

const claimBonus = postOnce(clientOf<typeof bonusRoutes, never>(), '/bonus/claims');

/** The product's own sending, against a server that behaves as it is told. */
export function ActionTrial(): ReactElement {
  const [server, setServer] = useState('Agrees');
  const claim = useAction(claimBonus);
  return (
    <div className={styles.stack}>
      <div className={styles.row}>
        The server
        <Segmented
          label="What the server does"
          value={server}
          options={Object.keys(SERVERS).map((value) => ({ value, label: value }))}
          onChange={(next) => {
            setServer(next);
            claim.reset();
          }}
        />
        <Badge tone="accent">{claim.step}</Badge>
      </div>
      <ActionStep
        step={claim.step}
        onSend={() => void claim.send({ body: { code: server } })}
        onDone={claim.reset}
      />
    </div>
  );
}
