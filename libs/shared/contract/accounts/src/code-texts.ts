import type { Language } from '@pavilion/contract';

/** The SMS that carries a code, unless the brand rewords it. Each fits in one message: no letter here is outside the GSM alphabet. */
export const CODE_TEXTS: Record<Language, Record<'register' | 'reset', string>> = {
  en: {
    register: '{{code}} is your {{brand}} verification code. Valid for {{minutes}} minutes. Never share it.',
    reset: '{{code}} is your {{brand}} password reset code. Valid for {{minutes}} minutes. Never share it.',
  },
  fr: {
    register:
      '{{code}} est votre code de vérification {{brand}}. Valable {{minutes}} minutes. Ne le partagez pas.',
    reset:
      '{{code}} est votre code {{brand}} pour changer de mot de passe. Valable {{minutes}} minutes. Ne le partagez pas.',
  },
  it: {
    register: '{{code}} è il tuo codice di verifica {{brand}}. Vale {{minutes}} minuti. Non condividerlo.',
    reset:
      '{{code}} è il tuo codice {{brand}} per reimpostare la password. Vale {{minutes}} minuti. Non condividerlo.',
  },
  es: {
    register: '{{code}} es tu clave de registro en {{brand}}. Vale {{minutes}} minutos. No la compartas.',
    reset:
      '{{code}} es tu clave de {{brand}} para cambiar la contraseña. Vale {{minutes}} minutos. No la compartas.',
  },
};
