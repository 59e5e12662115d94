import type { PageText } from '@pavilion/contract/site';
import type { Command, EditorState } from 'prosemirror-state';
import type { EditorView } from 'prosemirror-view';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { createView } from './create-view';
import styles from './document.module.css';
import { toPage } from './to-page';
import { Toolbar } from './toolbar';

interface PageDocumentProps {
  label: string;
  language: string;
  /** Read once. Give the component a new key to start from another. */
  initial: PageText;
  onChange: (page: PageText) => void;
}

/** An information page, written as in a word processor. */
export function PageDocument({ label, language, initial, onChange }: PageDocumentProps): ReactElement {
  const place = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const [state, setState] = useState<EditorState>();

  const take = useEffectEvent((next: EditorState, isEdited: boolean) => {
    setState(next);
    if (isEdited) onChange(toPage(next.doc));
  });
  const open = useEffectEvent((element: HTMLElement) =>
    createView(element, initial, { 'aria-label': label, lang: language }, take),
  );
  useEffect(() => {
    const opened = open(place.current as HTMLElement);
    view.current = opened;
    setState(opened.state);
    return () => opened.destroy();
  }, []);

  function run(command: Command): void {
    const { current } = view;
    if (!current) return;
    command(current.state, current.dispatch);
    current.focus();
    // A menu that is closing hands the focus back to its button.
    setTimeout(() => current.isDestroyed || current.focus());
  }

  return (
    <div className={styles.frame}>
      {state && <Toolbar state={state} run={run} />}
      <div ref={place} className={styles.document} />
    </div>
  );
}
