import { fallbackLanguageOf } from '@pavilion/contract';
import { MAIL_TEXTS } from '@pavilion/contract/support';
import type { Context } from '../context';
import type { MessageRow, ThreadRow } from '../tables';
import { linkTo } from '../thread-link';
import type { Mail } from './mailer';

/** In the sender's language. It repeats nothing that they typed, since anyone can give a stranger's address. */
export async function composeMail(context: Context, thread: ThreadRow, reply: MessageRow): Promise<Mail> {
  const { language, email } = thread;
  const brand = context.brands.get(thread.brand_id);
  if (!brand || email === null) throw new Error('Its brand or its address is gone');
  const shipped = fallbackLanguageOf(brand, language);
  const values: Record<string, string> = { brand: brand.name, id: String(thread.id) };
  const languages = [language, language.replace(/-.*/, ''), shipped];
  const wording = async (key: keyof (typeof MAIL_TEXTS)['en']): Promise<string> => {
    const own = await context.brandTexts(brand, languages, 'mail', key);
    return (own ?? MAIL_TEXTS[shipped][key]).replace(
      /\{\{(\w+)\}\}/g,
      (gap, name: string) => values[name] ?? gap,
    );
  };
  return {
    brand,
    to: email,
    id: `reply-${reply.id}-${reply.sent_at.getTime()}`,
    subject: await wording('subject'),
    text: `${reply.text}\n\n${await wording('continue')}\n${await linkTo(context, brand, thread)}\n`,
  };
}
