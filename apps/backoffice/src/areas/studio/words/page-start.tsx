import { writtenLanguageOf } from '@pavilion/contract';
import type { PageText } from '@pavilion/contract/site';
import { Button, Notice } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { languageName, messageOf, Row, useRead } from '../../../kit';
import type { Editor } from '../editor';
import type { Place } from './page-saver';
import styles from './words.module.css';

const BLANK: PageText = { title: '', lead: '', sections: [] };

interface PageStartProps extends Place {
  editor: Editor;
  onStart: (page: PageText) => void;
}

/** For a language that the brand has not written the page in. */
export function PageStart({ editor, article, language, onStart }: PageStartProps): ReactElement {
  const [readTemplate, readPage] = [
    useRead('/admin/brands/:brandId/page-template'),
    useRead('/admin/brands/:brandId/pages'),
  ];
  const [busy, setBusy] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const params = { brandId: editor.draft.id };
  const written = editor.brand.pages?.[article] ?? {};
  const standIn = writtenLanguageOf(written, language, editor.brand);
  const address = standIn && written[standIn];

  function choice(
    label: string,
    variant: 'primary' | 'secondary',
    read: () => Promise<PageText>,
  ): ReactElement {
    function start(): void {
      setBusy(label);
      read()
        .then(onStart, (error: unknown) => setProblem(messageOf(error)))
        .finally(() => setBusy(undefined));
    }
    return (
      <Button variant={variant} size="sm" busy={busy === label} onClick={busy ? undefined : start}>
        {label}
      </Button>
    );
  }

  return (
    <div className={styles.start}>
      <p>
        {standIn
          ? `There is no ${languageName(language)} version, so those players read your ${languageName(standIn)} one.`
          : 'Players read our template. Once you write this page in one language, they read yours in every language.'}
      </p>
      <Row>
        {standIn &&
          address &&
          choice(`Copy the ${languageName(standIn)} one`, 'primary', () =>
            readPage({ params, query: { address } }),
          )}
        {choice('Start from the template', standIn ? 'secondary' : 'primary', () =>
          readTemplate({ params, query: { article, language } }),
        )}
        {choice('Start blank', 'secondary', () => Promise.resolve(BLANK))}
      </Row>
      {problem && <Notice tone="negative">{problem}</Notice>}
    </div>
  );
}
