import { Notice } from '@pavilion/ui-kit';
import type { FormikValues } from 'formik';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { ISchema } from 'yup';
import { currentIn, isGroup, isSame, merge, type TheirChange } from './conflict';
import { type ConsoleForm, useForm } from './form';
import { inWords } from './format';

interface RecordFormOptions<Fields, Values> {
  /** What the form saves, as last read, and in the shape of the route's `seen`. */
  record: Fields;
  valuesOf: (record: Fields) => Values;
  /** Of fields whose own names would puzzle staff. */
  names?: Readonly<Record<string, string>>;
  schema?: ISchema<unknown>;
  /** Send `seen` with the request. */
  onSubmit: (values: Values, seen: Fields) => Promise<unknown>;
}

function valueInWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value)) return value.some(isGroup) ? 'different' : value.join(', ');
  return typeof value === 'string' && value !== '' ? `“${value}”` : 'not set';
}

function Conflict({
  changes,
  names,
}: {
  changes: TheirChange[];
  names?: Readonly<Record<string, string>>;
}): ReactElement {
  const nameOf = (field: string): string => names?.[field] ?? inWords(field.replace(/[A-Z]/g, '_$&'));
  return (
    <Notice tone="negative" title="Not saved: this was changed after you opened it">
      {changes.map(({ path, value, isOverruled }) => (
        <p key={path.join('.')}>
          {path.map(nameOf).join(', ')} is now {valueInWords(value)}.
          {isOverruled && ' Yours would replace it.'}
        </p>
      ))}
      <p>The form is up to date, and keeps what you typed. Check it before you send it again.</p>
    </Notice>
  );
}

/** A form that edits a stored record. If a colleague saved first, it takes in their change and asks again. */
export function useRecordForm<Fields extends object, Values extends FormikValues>(
  options: RecordFormOptions<Fields, Values>,
): ConsoleForm<Values> & { seen: Fields } {
  const { record, valuesOf, names, schema, onSubmit } = options;
  const [initialValues] = useState(() => valuesOf(record));
  /** What the typing began from. */
  const [base, setBase] = useState({ seen: record, values: initialValues });
  const [changes, setChanges] = useState<TheirChange[]>();

  const form = useForm({
    initialValues,
    schema,
    async onSubmit(values) {
      setChanges(undefined);
      try {
        await onSubmit(values, base.seen);
        setBase({ ...base, values });
      } catch (error) {
        const current = currentIn<Fields>(error);
        if (!current) throw error;
        const seen = Object.fromEntries(Object.entries(current).filter(([name]) => name in record)) as Fields;
        const merged = merge(base.values, values, valuesOf(seen));
        setBase({ seen, values: valuesOf(seen) });
        setChanges(merged.changes);
        await form.setValues(merged.values);
      }
    },
  });

  // Only a form with nothing typed follows the record, so that a repeat after a lost reply is the same request.
  const [followed, setFollowed] = useState(record);
  const isBehind = !isSame(record, followed) && !form.isSubmitting && isSame(form.values, base.values);
  const follow = useEffectEvent(() => {
    setFollowed(record);
    setBase({ seen: record, values: valuesOf(record) });
    void form.setValues(valuesOf(record));
  });
  useEffect(() => {
    if (isBehind) follow();
  }, [isBehind]);

  return { ...form, seen: base.seen, notice: changes && <Conflict changes={changes} names={names} /> };
}
