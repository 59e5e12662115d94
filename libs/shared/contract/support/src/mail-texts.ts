import type { Language } from '@pavilion/contract';

/** What stands around a reply in its email. The link follows `continue`. Brands can reword these. */
export const MAIL_TEXTS: Record<Language, Record<'subject' | 'continue', string>> = {
  en: {
    subject: '{{brand}}: our reply to your message {{id}}',
    continue: 'We do not read answers to this email. To write back, open your conversation:',
  },
  fr: {
    subject: '{{brand}} : notre réponse à votre message {{id}}',
    continue: 'Nous ne lisons pas les réponses à cet e-mail. Pour nous écrire, ouvrez votre conversation :',
  },
  it: {
    subject: '{{brand}}: la nostra risposta al tuo messaggio {{id}}',
    continue: 'Non leggiamo le risposte a questa email. Per scriverci, apri la tua conversazione:',
  },
  es: {
    subject: '{{brand}}: nuestra respuesta a tu mensaje {{id}}',
    continue: 'No leemos las respuestas a este correo. Para escribirnos, abre tu conversación:',
  },
};
