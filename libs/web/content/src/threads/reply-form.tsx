import { useErrorText } from '@pavilion/app-kit';
import { fitsAsSeen } from '@pavilion/contract';
import { CONTACT_MAX, type OwnThread } from '@pavilion/contract/support';
import { tryStorage } from '@pavilion/session';
import { CommitButton, Notice, TextArea } from '@pavilion/ui-kit';
import { Send } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './threads.module.css';

export interface Replying {
  error?: unknown;
  isBusy: boolean;
  /** Whether it arrived. */
  send(reply: { message: string; afterId: number }): Promise<boolean>;
}

interface Draft {
  message: string;
  /** The last message as the writing began. It lets the server tell a repeat, even after a reload. */
  afterId: number;
}

/** One that arrived while the page was reloading is a draft no more. */
function readDraft(key: string, { messages }: OwnThread): Draft | null {
  const { message, afterId } =
    tryStorage(() => JSON.parse(sessionStorage.getItem(key) ?? '') as Record<string, unknown>) ?? {};
  if (typeof message !== 'string' || typeof afterId !== 'number') return null;
  return messages.some(({ id, text }) => id > afterId && text === message.trim())
    ? null
    : { message, afterId };
}

interface ReplyFormProps {
  thread: OwnThread;
  hint: string;
  replying: Replying;
}

export function ReplyForm({ thread, hint, replying }: ReplyFormProps): ReactNode {
  const { t } = useTranslation('content');
  const errorText = useErrorText();
  const key = `reply_draft_${thread.id}`;
  const lastId = thread.messages.at(-1)?.id ?? 0;
  const [draft, setDraft] = useState(() => readDraft(key, thread));
  const [mistake, setMistake] = useState<string>();

  function keep(next: Draft | null): void {
    setDraft(next);
    setMistake(undefined);
    tryStorage(() =>
      next ? sessionStorage.setItem(key, JSON.stringify(next)) : sessionStorage.removeItem(key),
    );
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!draft?.message.trim()) return setMistake('contact.missing.message');
    if (!fitsAsSeen(draft.message.trim(), CONTACT_MAX.message)) return setMistake('contact.tooLong');
    if (await replying.send(draft)) keep(null);
  }

  return (
    <form className={styles.reply} noValidate onSubmit={(event) => void submit(event)}>
      <TextArea
        label={t('threads.reply')}
        rows={3}
        hint={hint}
        error={mistake && t(mistake, { max: CONTACT_MAX.message })}
        readOnly={replying.isBusy}
        value={draft?.message ?? ''}
        onChange={({ target: { value } }) =>
          keep(value ? { message: value, afterId: draft?.afterId ?? lastId } : null)
        }
      />
      {Boolean(replying.error) && <Notice tone="negative">{errorText(replying.error)}</Notice>}
      <CommitButton type="submit" icon={<Send />} busy={replying.isBusy}>
        {t('contact.send')}
      </CommitButton>
    </form>
  );
}
