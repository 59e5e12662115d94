import {
  Button,
  type ButtonProps,
  Card,
  CommitButton,
  Confirm,
  Notice,
  showToast,
  TextField,
} from '@pavilion/ui-kit';
import { Check, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { object } from 'yup';
import { confirmDone, type ConsoleForm, useForm } from './form';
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
  /** The toast once it has worked, or what makes it from the reply. */
  done: string | ((reply: unknown) => string);
}

interface ReasonWording {
  label?: string;
  /** Say who will read the reason. */
  hint?: string;
  /** Offered as the reason is typed. */
  common?: readonly string[];
}

type ChoiceForm = ConsoleForm<{ reason: string }>;

function useChoiceForm({ needsReason, run, done }: Omit<Choice, 'label'>, onDone?: () => void): ChoiceForm {
  return useForm({
    initialValues: { reason: '' },
    schema: object({ reason: needsReason ? givenReason : reasonText }),
    async onSubmit({ reason }) {
      const reply = await run(reason.trim());
      confirmDone(typeof done === 'string' ? done : done(reply));
      onDone?.();
    },
  });
}

function ReasonField(props: ReasonWording & { form: ChoiceForm; required?: boolean }): ReactElement {
  const { label = 'Reason', common = [], form, ...field } = props;
  const listId = useId();
  return (
    <>
      <TextField label={label} list={listId} autoComplete="off" {...field} {...form.field('reason')} />
      <datalist id={listId}>
        {common.map((reason) => (
          <option key={reason} value={reason} />
        ))}
      </datalist>
    </>
  );
}

interface ActionButtonProps extends Choice {
  /** The dialog's question, and what will follow from a yes. */
  question: string;
  description?: ReactNode;
  size?: ButtonProps['size'];
  reason?: ReasonWording;
  /** More fields, before the reason. */
  children?: ReactNode;
}

/** A button that asks before it acts. */
export function ActionButton(props: ActionButtonProps): ReactElement {
  const {
    label,
    variant = 'secondary',
    icon,
    size,
    needsReason,
    question,
    description,
    reason,
    children,
  } = props;
  const [askedLabel, setAskedLabel] = useState<string>();
  const form = useChoiceForm(props, close);
  function close(): void {
    setAskedLabel(undefined);
    form.resetForm();
  }

  // A question about Suspend must not turn into one about Reopen.
  const isOutdated = askedLabel !== undefined && askedLabel !== label && !form.isSubmitting;
  const withdraw = useEffectEvent(() => {
    const message = form.status ?? `“${askedLabel}” no longer applies: this changed while you were deciding.`;
    showToast({ kind: 'warning', message });
    close();
  });
  useEffect(() => {
    if (isOutdated) withdraw();
  }, [isOutdated]);

  const hasField = Boolean(needsReason) || reason !== undefined;
  return (
    <>
      <Button variant={variant} size={size} icon={icon} onClick={() => setAskedLabel(label)}>
        {label}
      </Button>
      <Confirm
        open={askedLabel !== undefined}
        title={question}
        description={description}
        confirmLabel={askedLabel ?? label}
        cancelLabel="Cancel"
        danger={variant === 'danger'}
        busy={form.isSubmitting}
        onConfirm={form.submitForm}
        onCancel={close}
      >
        {(hasField || form.status) && (
          <Stack>
            {children}
            {hasField && <ReasonField {...reason} form={form} required={needsReason} />}
            {form.status && <Notice tone="negative">{form.status}</Notice>}
          </Stack>
        )}
      </Confirm>
    </>
  );
}

interface DecisionFormProps {
  /** Left out for someone who may only decline. */
  approve?: Pick<Choice, 'label' | 'run' | 'done'>;
  decline: Omit<ActionButtonProps, 'label'> & { label?: string };
  /** What to know before deciding. */
  children?: ReactNode;
}

/** Only Decline takes a reason, and asks for it, so nothing can be typed that Approve would throw away. */
export function DecisionForm({ approve, decline, children }: DecisionFormProps): ReactElement {
  const form = useChoiceForm(approve ?? decline);
  return (
    <Card title="Decision">
      <Stack>
        {children}
        {form.status && <Notice tone="negative">{form.status}</Notice>}
        <Row>
          {approve && (
            <CommitButton icon={<Check />} busy={form.isSubmitting} onClick={form.submitForm}>
              {approve.label}
            </CommitButton>
          )}
          <ActionButton label="Decline" variant="danger" icon={<X />} needsReason {...decline} />
        </Row>
      </Stack>
    </Card>
  );
}

interface ClosingProps extends Choice {
  reason: ReasonWording;
  closed: { by: string; at: string; reason: string | null; outcome?: string | null } | null;
  /** More fields, before the reason. */
  children?: ReactNode;
}

/** The form that closes a queue's item, and afterwards who closed it. Enter closes nothing. */
export function Closing(props: ClosingProps): ReactElement {
  const { label, reason, closed, children } = props;
  const form = useChoiceForm(props);
  const typed = form.values.reason.trim();
  return (
    <Card title="Outcome">
      {closed ? (
        <Facts
          facts={{
            Outcome: closed.outcome,
            'Closed by': closed.by,
            On: <When at={closed.at} />,
            Note: closed.reason,
            'Your note, not saved': typed !== closed.reason && typed,
          }}
        />
      ) : (
        <Stack>
          {children}
          <ReasonField {...reason} form={form} />
          {form.status && <Notice tone="negative">{form.status}</Notice>}
          <Row>
            <CommitButton icon={<Check />} busy={form.isSubmitting} onClick={form.submitForm}>
              {label}
            </CommitButton>
          </Row>
        </Stack>
      )}
    </Card>
  );
}
