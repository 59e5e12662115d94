import type { CodeSent, Phone } from '@pavilion/contract/accounts';
import { tryStorage } from '@pavilion/session';

/** A number that a code was asked for. */
export interface PendingNumber extends Partial<CodeSent> {
  mobile: Phone['national'];
  country_code: Phone['countryCode'];
  sentAt: number;
  /** A code was sent back, so after a reload the server may know more than this tab. */
  wasTried?: boolean;
  verifiedAt?: number;
}

/** What has been typed in the panels. Never a password. */
export type Draft = Record<string, string>;

export interface TabEntry<Value> {
  read(): Value | undefined;
  write(value: Value): void;
  remove(): void;
}

const encode = (value: unknown): string => btoa(encodeURIComponent(JSON.stringify(value)));
const decode = (text: string): unknown => JSON.parse(decodeURIComponent(atob(text)));

/** An entry in session storage. Where that is blocked it lives in memory, and only a reload loses it. */
function tabEntry<Value extends object>(key: string, isSound: (value: Value) => boolean): TabEntry<Value> {
  let unstored: Value | undefined;
  return {
    read: () =>
      tryStorage(() => {
        const value = unstored ?? (decode(sessionStorage.getItem(key) ?? '') as Value);
        return isSound(value) ? value : undefined;
      }),
    write(value) {
      unstored = value;
      tryStorage(() => {
        sessionStorage.setItem(key, encode(value));
        unstored = undefined;
      });
    },
    remove() {
      unstored = undefined;
      tryStorage(() => sessionStorage.removeItem(key));
    },
  };
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isNumberSound = ({ mobile, country_code, sentAt }: PendingNumber): boolean =>
  isText(mobile) && isText(country_code) && Number.isFinite(sentAt);

export const registeringNumber = tabEntry('mobile_details', isNumberSound);
export const resettingNumber = tabEntry('reset_details', isNumberSound);
/** A registration that was sent, until the server has answered it. */
export const openRegistration = tabEntry<Phone & { username: string }>('open_registration', (sent) =>
  [sent.username, sent.national, sent.countryCode].every(isText),
);
export const draft = tabEntry<Draft>('auth_draft', (fields) => Object.values(fields).every(isText));

export const keepInDraft = (fields: Draft): void => draft.write({ ...draft.read(), ...fields });

export function forgetFlow(): void {
  for (const entry of [registeringNumber, resettingNumber, openRegistration, draft]) entry.remove();
}

/** As the phone field holds it: digits, calling code first. */
export const digitsOf = (number?: PendingNumber): string =>
  number ? number.country_code + number.mobile : '';
