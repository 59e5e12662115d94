import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { FIELDS } from '../field-names';
import styles from './changes.module.css';
import { describeChange, type FieldChange, type Shown } from './describe-change';

const ORDER = Object.keys(FIELDS);

function Value({ shown }: { shown: Shown }): ReactElement {
  if ('text' in shown)
    return (
      <span>
        {shown.colour && <i className={styles.swatch} style={{ background: shown.colour }} />}
        {shown.text}
      </span>
    );
  return (
    <span className={clsx(styles.pictures, shown.isOnLight && styles.onLight)}>
      {shown.pictures.slice(0, 3).map((picture) => (
        <img key={picture} src={picture} alt="A picture" loading="lazy" />
      ))}
    </span>
  );
}

/** What changed, as words, swatches and pictures. */
export function ChangeList({ changes }: { changes: readonly FieldChange[] }): ReactElement {
  const lines = changes
    .toSorted((a, b) => ORDER.indexOf(a.field) - ORDER.indexOf(b.field))
    .flatMap((change) => describeChange(change).map((line) => ({ ...line, by: change.by })));
  return (
    <dl className={styles.changes}>
      {lines.map(({ name, before, after, by }) => (
        <div key={name}>
          <dt>
            {name} {by && <span>by {by}</span>}
          </dt>
          <dd>
            {before && (
              <>
                <Value shown={before} />
                <ArrowRight role="img" aria-label="becomes" />
              </>
            )}
            <Value shown={after} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
