import { fontName, type BrandTheme, type FontChoice, type ThemeImport } from '@pavilion/theme';
import { Notice } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import styles from './controls.module.css';
import { FIELD_LABELS } from './field-labels';

function wordFor(field: keyof BrandTheme, value: BrandTheme[keyof BrandTheme]): string {
  if (value === undefined) return 'the default';
  return field.endsWith('Font') ? fontName(value as FontChoice) : String(value);
}

interface ImportReportProps {
  result: ThemeImport;
  before: BrandTheme;
  action: ReactElement;
}

/** What was taken from a file and from where in it, and what was not. */
export function ImportReport({ result, before, action }: ImportReportProps): ReactElement {
  const { fields, sources, left } = result;
  const cleared = (Object.keys(fields) as (keyof BrandTheme)[]).filter(
    (field) => !sources[field] && before[field],
  );
  return (
    <Notice>
      <div className={styles.report}>
        <strong>Taken</strong>
        <ul>
          {(Object.keys(sources) as (keyof BrandTheme)[]).map((field) => (
            <li key={field}>
              {FIELD_LABELS[field]}: {wordFor(field, fields[field])} <small>from {sources[field]}</small>
            </li>
          ))}
          {cleared.map((field) => (
            <li key={field}>{FIELD_LABELS[field]}: back to the default</li>
          ))}
        </ul>
        {left.length > 0 && (
          <>
            <strong>Not taken</strong>
            <ul>
              {left.map((reason, index) => (
                <li key={index}>{reason}</li>
              ))}
            </ul>
          </>
        )}
        {action}
      </div>
    </Notice>
  );
}
