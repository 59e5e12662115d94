import { useAction } from '@pavilion/api-client';
import { useHasLeft } from '@pavilion/api-client/core';
import { useErrorText } from '@pavilion/app-kit';
import { fitsAsSeen, isEmail, readEmail } from '@pavilion/contract';
import {
  CONTACT_MAX,
  CONTACT_TOPICS,
  type ContactTopic,
  type NewContactMessage,
  type SubjectKind,
} from '@pavilion/contract/support';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { Button, Notice, SelectField, TextArea, TextField } from '@pavilion/ui-kit';
import { type FieldInputProps, useFormik } from 'formik';
import { Send } from 'lucide-react';
import { type FormEvent, type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { object, string, type StringSchema } from 'yup';
import { RichText } from '../article/rich-text';
import { contactAsPlayer, contactAsVisitor } from '../threads/endpoints';
import { Attachment, useAbout } from './attachment';
import styles from './contact.module.css';
import { keepDraft, readDraft } from './draft';

type TypedField = keyof typeof CONTACT_MAX;

// The messages are keys, so that an error on the screen follows a change of language.
const typed = (name: TypedField): StringSchema =>
  string()
    .trim()
    .required(`contact.missing.${name}`)
    .test('length', 'contact.tooLong', (text) => fitsAsSeen(text, CONTACT_MAX[name]));

const playersSchema = object({ message: typed('message') });
const visitorsSchema = playersSchema.shape({
  name: typed('name'),
  email: typed('email').test('shape', 'contact.badEmail', (email) => !email || isEmail(readEmail(email))),
});

const topicOf = (kind: SubjectKind): ContactTopic =>
  kind === 'deposit' || kind === 'withdrawal' ? 'payment' : 'bet';

export interface Receipt {
  id: number;
  email: string;
}

/** A visitor's message ends in `onSent`. A player's opens its thread. */
export function ContactForm({ onSent }: { onSent: (receipt: Receipt) => void }): ReactNode {
  const { t, i18n } = useTranslation('content');
  const errorText = useErrorText();
  const navigate = useNavigate();
  const isPlayer = useAppSelector(selectIsSignedIn);
  const about = useAbout();
  const hasLeft = useHasLeft();
  const [asPlayer, asVisitor] = [useAction(contactAsPlayer), useAction(contactAsVisitor)];
  const { error, isBusy } = isPlayer ? asPlayer : asVisitor;
  const [initialValues] = useState(readDraft);

  const form = useFormik<NewContactMessage>({
    initialValues,
    validationSchema: isPlayer ? playersSchema : visitorsSchema,
    async onSubmit({ name, email, topic, message }) {
      const words = { topic: about ? topicOf(about.kind) : topic, message, language: i18n.language };
      const outcome = await (isPlayer
        ? asPlayer.send({ body: { ...words, about } })
        : asVisitor.send({ body: { ...words, name, email } }));
      if (!outcome?.data) return;
      keepDraft(null);
      const { id } = outcome.data;
      if (!isPlayer) onSent({ id, email: readEmail(email) });
      else if (!hasLeft()) void navigate(`/messages/${id}`, { replace: true });
    },
  });

  useEffect(() => keepDraft(form.values.message ? form.values : null), [form.values]);

  function field(name: TypedField): FieldInputProps<string> & { error?: string } {
    const fault = form.touched[name] ? form.errors[name] : undefined;
    return { ...form.getFieldProps(name), error: fault && t(fault, { max: CONTACT_MAX[name] }) };
  }

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (form.isSubmitting) return;
    const element = event.currentTarget;
    const [faults] = await Promise.all([form.validateForm(), form.submitForm()]);
    const first = Object.keys(CONTACT_MAX).find((name) => name in faults);
    if (first) element.querySelector<HTMLElement>(`[name="${first}"]`)?.focus();
  }

  return (
    <form className={styles.form} noValidate onSubmit={(event) => void submit(event)}>
      {!isPlayer && (
        <div className={styles.pair}>
          <TextField label={t('contact.name')} required autoComplete="name" {...field('name')} />
          <TextField
            label={t('contact.email')}
            required
            type="email"
            autoComplete="email"
            {...field('email')}
          />
        </div>
      )}
      {about ? (
        <Attachment about={about} />
      ) : (
        <SelectField
          label={t('contact.topic')}
          options={CONTACT_TOPICS.map((value) => ({ value, label: t(`contact.topics.${value}`) }))}
          {...form.getFieldProps('topic')}
        />
      )}
      <TextArea
        label={t('contact.message')}
        required
        rows={about ? 3 : 7}
        hint={t(about ? 'threads.answerHere' : 'contact.hint')}
        {...field('message')}
      />
      {error && <Notice tone="negative">{errorText(error)}</Notice>}
      <div className={styles.submit}>
        <p>
          <RichText>{t('contact.privacy')}</RichText>
        </p>
        <Button type="submit" size="lg" icon={<Send />} busy={isBusy}>
          {t('contact.send')}
        </Button>
      </div>
    </form>
  );
}
