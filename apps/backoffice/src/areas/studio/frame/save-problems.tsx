import type { BrandField } from '@pavilion/contract/studio';
import { Button, Notice } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { Row, Stack } from '../../../kit';
import { ChangeList } from '../changes/change-list';
import { FIELDS } from '../field-names';
import { entriesOf } from '../saving/edits';
import type { Editing } from '../saving/use-editor';

interface SaveProblemsProps {
  editing: Editing;
  onGo: (field: BrandField) => void;
}

/** Everything typed that the server does not have, each with a way out. */
export function SaveProblems({ editing: { saver, saving }, onGo }: SaveProblemsProps): ReactElement {
  const button = (label: string, onClick: () => void): ReactElement => (
    <Button variant="secondary" size="sm" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <>
      {saving.failure && (
        <Notice
          tone="negative"
          title="Your latest changes are not saved yet"
          action={button('Try now', () => void saver.flush())}
        >
          {saving.failure} They are kept in this tab, and sent again every few seconds.
        </Notice>
      )}
      {entriesOf(saving.edits).map(([field, { state, problem, seen, value }]) => {
        const { name } = FIELDS[field];
        if (state === 'clashing')
          return (
            <Notice key={field} tone="warning" title={`${name}: a colleague changed this too`}>
              <Stack>
                <p>Yours would replace theirs like this:</p>
                <ChangeList changes={[{ field, before: seen, after: value }]} />
                <Row>
                  {button('Keep mine', () => saver.insist(field))}
                  {button('Take theirs', () => saver.drop(field))}
                </Row>
              </Stack>
            </Notice>
          );
        return (
          problem && (
            <Notice key={field} tone="warning" title={`Not saved: ${name}`}>
              <Stack>
                <p>{problem.message}</p>
                <Row>
                  {button('Show me', () => onGo(field))}
                  {button('Undo my change', () => saver.drop(field))}
                </Row>
              </Stack>
            </Notice>
          )
        );
      })}
    </>
  );
}
