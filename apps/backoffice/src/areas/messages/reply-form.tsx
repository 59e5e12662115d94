import { fitsAsSeen } from '@pavilion/contract';
import { CONTACT_MAX, type Thread } from '@pavilion/contract/support';
import { Checkbox, Notice, TextArea } from '@pavilion/ui-kit';
import { type ReactElement, useEffect, useState } from 'react';
import { object, string } from 'yup';
import { confirmDone, Form, formatNumber, useForm, usePost, useStaff } from '../../kit';
import { keepDraft, readDraft } from './draft';

const schema = object({
  reply: string()
    .trim()
    .required('Write your reply.')
    .test('length', `Use at most ${formatNumber(CONTACT_MAX.message)} characters.`, (text) =>
      fitsAsSeen(text, CONTACT_MAX.message),
    ),
});

function whereItGoes({ playerId, email, canMail }: Thread): string {
  const onSite =
    playerId !== null && 'They get a notification, and read it on the site while they can sign in.';
  const byMail = email !== null && canMail && `It is emailed to ${email}, with a link to write back.`;
  return [onSite, byMail, 'They do not see your name.'].filter(Boolean).join(' ');
}

export function ReplyForm({ thread }: { thread: Thread }): ReactElement {
  const { id, messages } = thread;
  const { username } = useStaff();
  const answer = usePost('/admin/contact-messages/:id/reply');
  const lastId = messages.at(-1)?.id ?? 0;
  const draftName = `${username} ${id}`;
  const [draft, setDraft] = useState(() => {
    const kept = readDraft(draftName);
    // The page was left before the answer came, and the reply did arrive.
    const isSent = messages.some(
      ({ id, author, text }) =>
        kept && id > kept.begunAfter && author === username && text === kept.reply.trim(),
    );
    return isSent ? undefined : kept;
  });
  const [begunAfter, setBegunAfter] = useState(draft?.begunAfter ?? lastId);

  const form = useForm({
    initialValues: { reply: draft?.reply ?? '', close: false },
    schema,
    async onSubmit(values) {
      await answer({ params: { id }, body: { ...values, afterId: lastId } });
      confirmDone(thread.playerId === null ? 'Reply saved' : 'Reply sent');
      setDraft(undefined);
      form.resetForm({ values: { reply: '', close: false } });
    },
  });
  const { reply } = form.values;
  if (reply === '' && begunAfter !== lastId) setBegunAfter(lastId);
  useEffect(() => keepDraft(draftName, { reply, begunAfter }), [draftName, reply, begunAfter]);

  // The thread refreshes itself, and someone who is typing may not notice.
  const news = messages.findLast(({ id, author }) => id > begunAfter && author !== username);
  const warning = news && !form.status && (
    <Notice tone="warning" title={`${news.author ?? thread.name} wrote while you were typing`}>
      Read it above before you send yours.
    </Notice>
  );
  return (
    <Form
      form={{ ...form, notice: warning }}
      submitLabel={news ? 'Send anyway' : 'Send reply'}
      meaning={String(lastId)}
    >
      <TextArea label="Your reply" rows={5} hint={whereItGoes(thread)} {...form.field('reply')} />
      <Checkbox label="Close the conversation too" {...form.toggle('close')} />
    </Form>
  );
}
