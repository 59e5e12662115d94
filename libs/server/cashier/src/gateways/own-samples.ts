import type { OwnFormat, ShownOwnMethod } from '@pavilion/contract/cashier';

export const SAMPLE_IBAN = 'XX00PLAYONLY00000000';

/** None has a valid form, so that no bank will send real funds to it. A name alone is no account, and stays. */
const SAMPLES: Record<OwnFormat, string | null> = {
  name: null,
  text: 'SAMPLE',
  iban: SAMPLE_IBAN,
  bic: 'SAMPLE00',
  mobile: '000',
  email: 'sample@play.invalid',
};

/** What could be paid to in a sentence: a long number, an address with an @, or a link. */
const PAYABLE = /\d(?:[ .-]?\d){6,}|\S*@\S+|(?:https?:\/\/|www\.)\S+|\S+\.[a-z]{2,}\/\S+/gi;

/** A method as the players of a play-money brand see it. */
export const withSamples = (method: ShownOwnMethod, brandName: string): ShownOwnMethod => ({
  ...method,
  instructions: Object.fromEntries(
    Object.entries(method.instructions).map(([language, text]) => [language, text?.replace(PAYABLE, '•••')]),
  ),
  receiving: method.receiving.map((line) => ({
    ...line,
    value: SAMPLES[line.format] ?? (line.value || brandName),
  })),
});
