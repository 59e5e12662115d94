import type { Claim } from '../challenges';
import type { Context } from '../context';
import { codeText } from './code-text';
import { SmsRecipientError } from './sms';

/** Texts a code, and notes whether the provider is working. */
export async function sendCode(
  { sms, smsHealth, brandTexts }: Context,
  claim: Claim,
  phone: string,
  code: string,
): Promise<void> {
  try {
    await sms.send(await codeText(brandTexts, claim, phone, code));
    smsHealth.isFailing = false;
  } catch (error) {
    smsHealth.isFailing = !(error instanceof SmsRecipientError);
    throw error;
  }
}
