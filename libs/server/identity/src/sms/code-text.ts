import { defaultLanguageOf, fallbackLanguageOf, matchLanguage } from '@pavilion/contract';
import { CODE_TEXTS, OTP_LIFE_MINUTES } from '@pavilion/contract/accounts';
import type { BrandTexts } from '@pavilion/ports';
import type { Claim } from '../challenges';
import type { SmsMessage } from './sms';

/** In the language on the player's screen, and in the brand's own words if it has any. */
export async function codeText(
  brandTexts: BrandTexts,
  { brand, purpose, client }: Claim,
  to: string,
  code: string,
): Promise<SmsMessage> {
  const accepted = client.language?.split(/[,;]/, 1) ?? [];
  const language = matchLanguage(brand.languages, accepted) ?? defaultLanguageOf(brand);
  const shipped = fallbackLanguageOf(brand, language);
  const own = await brandTexts(brand, [language, language.replace(/-.*/, ''), shipped], 'sms', purpose);
  const values: Record<string, string> = { code, brand: brand.name, minutes: String(OTP_LIFE_MINUTES) };
  const text = own?.includes('{{code}}') ? own : CODE_TEXTS[shipped][purpose];
  const body = text.replace(/\{\{(code|brand|minutes)\}\}/g, (gap, name: string) => values[name] ?? gap);
  return { to, body, lifeSeconds: OTP_LIFE_MINUTES * 60 };
}
