import type { BankImport } from '@pavilion/contract/cashier';
import { type ReactElement, useState } from 'react';
import { Matches } from './matches';
import { OtherLines } from './other-lines';
import { Reading } from './reading';
import type { ReadAgain } from './use-preview';

export function Result({ result, readAgain }: { result: BankImport; readAgain: ReadAgain }): ReactElement {
  const { reading } = result;
  const [layout, setLayout] = useState(reading.layout);
  // The lists would otherwise seem to follow from columns that they were not read with.
  const isCurrent = JSON.stringify(layout) === JSON.stringify(reading.layout) && reading.source !== 'unknown';
  return (
    <>
      <Reading
        reading={reading}
        layout={layout}
        isCurrent={isCurrent}
        hasQuestions={result.questions.length > 0}
        onChange={setLayout}
        readAgain={readAgain}
      />
      <div hidden={!isCurrent}>
        <Matches matches={result.matches} />
      </div>
      {isCurrent && <OtherLines result={result} />}
    </>
  );
}
