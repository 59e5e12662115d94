import type { BankLayout, BankReading } from '@pavilion/contract/cashier';
import { Button, Card, Notice, SelectField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { FieldRow, messageOf, Row, Stack } from '../../kit';
import styles from './bank-import.module.css';
import { ColumnPicker } from './column-picker';
import { LayoutOptions } from './layout-options';
import { SaveLayout } from './save-layout';
import type { Choices, ReadAgain } from './use-preview';
import { WordPicker } from './word-picker';

interface ReadingProps {
  reading: BankReading;
  /** With the changes that staff have made since. */
  layout: BankLayout;
  isCurrent: boolean;
  hasQuestions: boolean;
  onChange: (layout: BankLayout) => void;
  readAgain: ReadAgain;
}

/** On a laptop the form above fills the screen. */
const bringIntoView = (card: HTMLElement | null): void => void card?.scrollIntoView();

function Source({ reading: { source, saved } }: { reading: BankReading }): ReactElement | null {
  if (source === 'saved') return <Notice tone="positive">Recognised as “{saved?.name}”.</Notice>;
  if (source !== 'unknown') return null;
  return (
    <Notice tone="warning" title="This layout is new">
      Choose what each column holds. One of them must be the money. Save the layout, and the next file like
      this will be recognised.
    </Notice>
  );
}

/** Shows what each column was taken for, and lets staff correct and save that. */
export function Reading(props: ReadingProps): ReactElement {
  const { reading, layout, isCurrent, hasQuestions, onChange, readAgain } = props;
  const { sheet, sheets, headerLine, topLines } = reading;
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  function read(choices: Choices): void {
    if (isBusy) return;
    setBusy(true);
    setFailure(undefined);
    readAgain(choices).catch((error: unknown) => {
      setFailure(messageOf(error));
      setBusy(false);
    });
  }

  return (
    <Card
      ref={bringIntoView}
      className={styles.reading}
      title="How the file was read"
      description="These are its first rows. Correct any column that was taken for the wrong thing."
    >
      <Stack>
        <Source reading={reading} />
        <ColumnPicker
          reading={reading}
          roles={layout.roles}
          onChange={(roles) => onChange({ ...layout, roles })}
        />
        <WordPicker
          unknownWords={reading.unknownWords}
          words={layout.words}
          isOpen={hasQuestions}
          onChange={(words) => onChange({ ...layout, words })}
        />
        <details className={styles.more} open={reading.source === 'unknown' || sheets.length > 1}>
          <summary>Headings, currency and decimal mark</summary>
          <Stack>
            <FieldRow>
              {sheets.length > 1 && (
                <SelectField
                  label="Sheet"
                  options={sheets.map((label, index) => ({ value: String(index), label }))}
                  value={sheet}
                  onChange={({ target }) => read({ sheet: Number(target.value) })}
                />
              )}
              <SelectField
                label="Headings"
                options={[
                  { value: '0', label: 'The file has none' },
                  ...topLines.map(({ line, text }) => ({
                    value: String(line),
                    label: `Line ${line}: ${text}`,
                  })),
                ]}
                value={headerLine}
                onChange={({ target }) => read({ sheet, headerLine: Number(target.value) })}
              />
            </FieldRow>
            <LayoutOptions layout={layout} onChange={onChange} />
          </Stack>
        </details>
        {failure && <Notice tone="negative">{failure}</Notice>}
        {!isCurrent && (
          <Row>
            <Button variant="primary" busy={isBusy} onClick={() => read({ sheet, headerLine, layout })}>
              Read it this way
            </Button>
          </Row>
        )}
        {isCurrent && reading.source === 'staff' && <SaveLayout reading={reading} />}
      </Stack>
    </Card>
  );
}
