import type { KycField, KycReview as Request } from '@pavilion/contract/kyc';
import { Card, Segmented } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import {
  BrandTag,
  DocumentView,
  Facts,
  LOCALE,
  PlayerLink,
  Review,
  StatusBadge,
  urlOf,
  When,
} from '../../kit';
import { KycDecision, KycOutcome } from './kyc-decision';
import styles from './kyc.module.css';
import { REASONS } from './reasons';
import { SeenBefore } from './seen-before';

const days = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'long', timeZone: 'UTC' });

const fieldsOf = ({ sections }: Request): KycField[] => sections.flatMap(({ fields }) => fields);

function typedFacts(request: Request): Record<string, string> {
  const entries = fieldsOf(request).flatMap(({ name, kind, label, rule }) => {
    const value = request.values[name];
    if (kind === 'file') return [];
    if (!value || kind === 'text') return [[label, value || 'Not given']];
    return [[label, days.format(new Date(value)) + (rule === 'adult' ? ` (age ${request.age})` : '')]];
  });
  return Object.fromEntries(entries);
}

/** One at a time, so that the open one stays beside the decision. */
function Documents({ request }: { request: Request }): ReactElement | null {
  const options = fieldsOf(request).flatMap(({ name, label }) => {
    const upload = request.files[name];
    return upload ? [{ value: String(upload.id), label }] : [];
  });
  const [chosen, setChosen] = useState<string>();
  const shown = options.find(({ value }) => value === chosen) ?? options[0];
  if (!shown) return null;
  return (
    <>
      <Segmented label="Document" value={shown.value} onChange={setChosen} options={options} />
      <DocumentView
        key={shown.value}
        title={shown.label}
        url={urlOf('/admin/uploads/kyc/:id', { params: { id: shown.value } })}
      />
    </>
  );
}

function History({ history }: Pick<Request, 'history'>): ReactElement {
  return (
    <Card title="Other requests">
      <ul className={styles.history}>
        {history.map(({ id, status, reason, createdAt }) => (
          <li key={id}>
            <Link to={`/kyc?status=${status}&id=${id}`}>
              <When at={createdAt} />
            </Link>
            <StatusBadge status={status} />
            {reason && REASONS[reason]}
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function KycReview({ request }: { request: Request }): ReactElement {
  return (
    <Review
      document={Object.keys(request.files).length > 0 && <Documents request={request} />}
      decision={request.status === 'pending' && <KycDecision request={request} />}
    >
      <SeenBefore request={request} />
      <Card
        title={<PlayerLink id={request.playerId}>{request.username}</PlayerLink>}
        action={<BrandTag brandId={request.brandId} />}
      >
        <Facts
          facts={{
            ...typedFacts(request),
            'Name at registration': request.accountName,
            Sent: <When at={request.createdAt} />,
          }}
        />
      </Card>
      {request.status !== 'pending' && <KycOutcome request={request} />}
      {request.history.length > 0 && <History history={request.history} />}
    </Review>
  );
}
