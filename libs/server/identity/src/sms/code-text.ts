import { type Language, LANGUAGES } from '@pavilion/contract';
import { OTP_LIFE_MINUTES } from '@pavilion/contract/accounts';
import type { Claim } from '../challenges';
import type { Purpose } from '../tables';
import type { SmsMessage } from './sms';

// Each fits in one message: no letter here is outside the GSM alphabet.
const TEXTS: Record<Language, Record<Purpose | 'advice', string>> = {
  en: {
    register: 'is your {brand} verification code.',
    reset: 'is your {brand} password reset code.',
    advice: 'Valid for {minutes} minutes. Never share it.',
  },
  fr: {
    register: 'est votre code de vérification {brand}.',
    reset: 'est votre code {brand} pour changer de mot de passe.',
    advice: 'Valable {minutes} minutes. Ne le partagez pas.',
  },
  it: {
    register: 'è il tuo codice di verifica {brand}.',
    reset: 'è il tuo codice {brand} per reimpostare la password.',
    advice: 'Vale {minutes} minuti. Non condividerlo.',
  },
  es: {
    register: 'es tu clave de registro en {brand}.',
    reset: 'es tu clave de {brand} para cambiar la contraseña.',
    advice: 'Vale {minutes} minutos. No la compartas.',
  },
};

export function codeText({ brand, purpose, client }: Claim, to: string, code: string): SmsMessage {
  const accepted = client.language?.toLowerCase() ?? '';
  const texts = TEXTS[LANGUAGES.find((language) => accepted.startsWith(language)) ?? 'en'];
  const advice = texts.advice.replace('{minutes}', String(OTP_LIFE_MINUTES));
  const body = `${code} ${texts[purpose].replace('{brand}', () => brand.name)} ${advice}`;
  return { to, body, lifeSeconds: OTP_LIFE_MINUTES * 60 };
}
