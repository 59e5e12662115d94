import { useAction } from '@pavilion/api-client';
import { useRealtimeEvent } from '@pavilion/realtime';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useParams } from 'react-router-dom';
import { Conversation } from './conversation';
import { continueLinkedThread, continueThread, linkedThreadQuery, threadQuery } from './endpoints';
import styles from './threads.module.css';

/** A visitor has no socket that could tell of a reply. */
const VISITOR_POLL_MS = 30_000;

export function ThreadPage(): ReactNode {
  const { t } = useTranslation('content');
  const params = { id: Number(useParams()['id']) };
  const query = threadQuery.useQuery({ params });
  const action = useAction(continueThread);
  useRealtimeEvent('notified', () => void query.refetch());
  return (
    <Conversation
      query={query}
      answerComes="threads.answerHere"
      replying={{ ...action, send: async (body) => Boolean((await action.send({ params, body }))?.data) }}
    >
      <Link to="/messages" className={styles.back}>
        <ArrowLeft size={16} aria-hidden />
        {t('threads.all')}
      </Link>
    </Conversation>
  );
}

/** A visitor's thread, which the link in each of our emails opens. */
export function LinkedThreadPage(): ReactNode {
  const params = { id: Number(useParams()['id']) };
  // A mail program may take a full stop or a bracket for part of the link.
  const key = /[\w-]+/.exec(useLocation().hash)?.[0] ?? '';
  const query = linkedThreadQuery.useQuery({ params, query: { key } }, { pollingInterval: VISITOR_POLL_MS });
  const action = useAction(continueLinkedThread);
  return (
    <Conversation
      query={query}
      answerComes="threads.answerByEmail"
      replying={{
        ...action,
        send: async (reply) => Boolean((await action.send({ params, body: { ...reply, key } }))?.data),
      }}
    />
  );
}
