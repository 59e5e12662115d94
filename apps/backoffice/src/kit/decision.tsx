import { Button, type ButtonProps, Card, Confirm, Notice, TextField } from '@pavilion/ui-kit';
import { type ReactElement, type ReactNode, useId, useRef, useState } from 'react';
import { lazy, object } from 'yup';
import { confirmDone, useForm } from './form';
import { Row, Stack } from './layout';
import { givenReason, reasonText } from './typed';
import { Facts, When } from './values';

export interface Choice {
  label: string;
  variant?: ButtonProps['variant'];
  icon?: ReactNode;
  needsReason?: boolean;
  /** The reason is trimmed, and empty if none was given. A rejection is shown in the form. */
  run: (reason: string) => Promise<unknown>;
  /** The toast once it has worked. */
  done: string;
}

interface DecisionFormProps {
  choices: readonly Choice[];
  reasonLabel?: string;
  /** Say who will read the reason. */
  reasonHint?: string;
  /** Offered as the reason is typed. */
  commonReasons?: readonly string[];
}

/** A reason and a button for each outcome. Enter decides nothing. */
export function DecisionForm(props: DecisionFormProps): ReactElement {
  const { choices, reasonLabel = 'Reason', reasonHint, commonReasons = [] } = props;
  const listId = useId();
  const pressed = useRef<Choice>(null);
  const form = useForm({
    initialValues: { reason: '' },
    schema: lazy(() => object({ reason: pressed.current?.needsReason ? givenReason : reasonText })),
    async onSubmit({ reason }, { resetForm }) {
      const choice = pressed.current;
      if (!choice) return;
      await choice.run(reason.trim());
      confirmDone(choice.done);
      resetForm();
    },
  });
  function press(choice: Choice): void {
    if (form.isSubmitting) return;
    pressed.current = choice;
    void form.submitForm();
  }

  return (
    <Stack>
      <TextField
        label={reasonLabel}
        hint={reasonHint}
        list={listId}
        autoComplete="off"
        {...form.field('reason')}
      />
      <datalist id={listId}>
        {commonReasons.map((reason) => (
          <option key={reason} value={reason} />
        ))}
      </datalist>
      {form.status && <Notice tone="negative">{form.status}</Notice>}
      <Row>
        {choices.map((choice) => (
          <Button
            key={choice.label}
            variant={choice.variant}
            icon={choice.icon}
            busy={form.isSubmitting && pressed.current?.label === choice.label}
            // The second half of a double click could land on the queue's next item.
            onClick={({ detail }) => detail <= 1 && press(choice)}
          >
            {choice.label}
          </Button>
        ))}
      </Row>
    </Stack>
  );
}

interface ActionButtonProps extends Choice {
  /** The dialog's question, and what will follow from a yes. */
  question: string;
  description?: ReactNode;
  size?: ButtonProps['size'];
}

/** A button that asks before it acts. */
export function ActionButton(props: ActionButtonProps): ReactElement {
  const { label, variant = 'secondary', icon, size, needsReason, question, description, run, done } = props;
  const [isAsking, setAsking] = useState(false);
  const form = useForm({
    initialValues: { reason: '' },
    schema: object({ reason: needsReason ? givenReason : reasonText }),
    async onSubmit({ reason }) {
      await run(reason.trim());
      confirmDone(done);
      close();
    },
  });
  function close(): void {
    setAsking(false);
    form.resetForm();
  }

  return (
    <>
      <Button variant={variant} size={size} icon={icon} onClick={() => setAsking(true)}>
        {label}
      </Button>
      <Confirm
        open={isAsking}
        title={question}
        description={description}
        confirmLabel={label}
        cancelLabel="Cancel"
        danger={variant === 'danger'}
        busy={form.isSubmitting}
        onConfirm={form.submitForm}
        onCancel={close}
      >
        {(needsReason || form.status) && (
          <Stack>
            {needsReason && (
              <TextField label="Reason" required autoComplete="off" {...form.field('reason')} />
            )}
            {form.status && <Notice tone="negative">{form.status}</Notice>}
          </Stack>
        )}
      </Confirm>
    </>
  );
}

interface ClosingProps extends DecisionFormProps {
  closed: { by: string; at: string; reason: string | null } | null;
}

/** The form that closes a queue's item, and afterwards who closed it. */
export function Closing({ closed, ...form }: ClosingProps): ReactElement {
  const facts = closed && { 'Closed by': closed.by, On: <When at={closed.at} />, Note: closed.reason };
  return <Card title="Outcome">{facts ? <Facts facts={facts} /> : <DecisionForm {...form} />}</Card>;
}
