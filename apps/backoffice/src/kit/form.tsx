import { Button, type ButtonProps, CommitButton, Notice, showToast, SidePanel } from '@pavilion/ui-kit';
import { type FieldInputProps, type FormikProps, type FormikValues, getIn, useFormik } from 'formik';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { ISchema } from 'yup';
import { Row } from './layout';
import styles from './layout.module.css';
import { messageOf } from './send';

export const confirmDone = (message: string): void => showToast({ kind: 'success', message });

export const showFailure = (error: unknown): void => showToast({ kind: 'error', message: messageOf(error) });

interface FormOptions<Values> {
  initialValues: Values;
  schema?: ISchema<unknown>;
  /** A rejection is shown in the form, which keeps what was typed. */
  onSubmit: (values: Values, form: { resetForm: () => void }) => Promise<unknown>;
}

export interface ConsoleForm<Values> extends FormikProps<Values> {
  /** Shown above the button. */
  notice?: ReactNode;
  /** Spread it on a text, date or select field. */
  field: (name: string) => FieldInputProps<string> & { error: string | undefined };
  /** For a switch or a checkbox. */
  toggle: (name: keyof Values & string) => FieldInputProps<string>;
  /** For `Segmented`. */
  choice: <Name extends keyof Values & string>(
    name: Name,
  ) => { value: Values[Name]; onChange: (value: Values[Name]) => void };
}

export function useForm<Values extends FormikValues>({
  initialValues,
  schema,
  onSubmit,
}: FormOptions<Values>): ConsoleForm<Values> {
  const formik = useFormik<Values>({
    initialValues,
    validationSchema: schema,
    enableReinitialize: true,
    async onSubmit(values, helpers) {
      helpers.setStatus(undefined);
      await onSubmit(values, helpers).catch((error: unknown) => helpers.setStatus(messageOf(error)));
    },
  });
  return {
    ...formik,
    field: (name) => ({
      ...formik.getFieldProps(name),
      error: formik.submitCount > 0 ? getIn(formik.errors, name) : undefined,
    }),
    toggle: (name) => formik.getFieldProps({ name, type: 'checkbox' }),
    choice: (name) => ({
      value: formik.values[name],
      onChange: (value) => void formik.setFieldValue(name, value),
    }),
  };
}

interface FormProps<Values> {
  form: ConsoleForm<Values>;
  submitLabel: string;
  danger?: boolean;
  /** For a form that moves money or decides. See `CommitButton`. */
  meaning?: string;
  /** More buttons, after the main one. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Form<Values>(props: FormProps<Values>): ReactElement {
  const { form, submitLabel, danger, meaning, actions, children } = props;
  const button = {
    type: 'submit',
    variant: danger ? 'danger' : 'primary',
    busy: form.isSubmitting,
    children: submitLabel,
  } as const;
  return (
    <form className={styles.stack} noValidate onSubmit={form.handleSubmit}>
      {children}
      {form.notice}
      {form.status && <Notice tone="negative">{form.status}</Notice>}
      <Row>
        {meaning === undefined ? <Button {...button} /> : <CommitButton {...button} meaning={meaning} />}
        {actions}
      </Row>
    </form>
  );
}

interface PanelProps {
  title: ReactNode;
  description?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A side panel, open for as long as it is rendered. */
export function Panel(props: PanelProps): ReactElement {
  return <SidePanel open closeLabel="Close" {...props} />;
}

/** A side panel that holds one form. */
export function FormPanel<Values>(props: PanelProps & FormProps<Values>): ReactElement {
  const { title, description, onClose, ...form } = props;
  return (
    <Panel title={title} description={description} onClose={onClose}>
      <Form {...form} />
    </Panel>
  );
}

interface PanelButtonProps extends ButtonProps {
  panel: (close: () => void) => ReactNode;
}

export function PanelButton({ panel, ...button }: PanelButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && panel(() => setOpen(false))}
    </>
  );
}
