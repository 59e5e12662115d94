import type { LanguageReport } from '@pavilion/contract/studio';
import { Button, Notice } from '@pavilion/ui-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import styles from './languages.module.css';
import { countOfTexts } from './wording';

const SHOWN_AT_ONCE = 50;

function Listed({
  title,
  texts,
  isOpen,
}: {
  title: string;
  texts: LanguageReport['refused'];
  isOpen?: boolean;
}): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  if (texts.length === 0) return null;
  return (
    <details className={styles.listed} open={isOpen}>
      <summary>
        {countOfTexts(texts.length)} {title}
      </summary>
      <ul tabIndex={0} aria-label={`Texts ${title}`}>
        {texts.slice(0, shown).map(({ id, english, reason }) => (
          <li key={id}>
            {english} <b>{reason}</b> <small>{id}</small>
          </li>
        ))}
      </ul>
      {texts.length > shown && (
        <Button variant="ghost" size="sm" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          Show more
        </Button>
      )}
    </details>
  );
}

export function UploadReport({
  report: { taken, refused, missing, unknown },
}: {
  report: LanguageReport;
}): ReactElement {
  const isWhole = refused.length + missing.length === 0;
  return (
    <>
      <Notice tone={isWhole ? 'positive' : 'warning'} title={`${countOfTexts(taken)} taken`}>
        {isWhole
          ? 'Nothing is missing.'
          : 'Mend the rest in your file and upload it again, or write them below.'}
        {unknown > 0 && ` The file also has ${countOfTexts(unknown)} that the site does not use.`}
      </Notice>
      <Listed title="refused" texts={refused} isOpen />
      <Listed title="missing" texts={missing} />
    </>
  );
}
