/** Something wrong with what was asked for. The message is one line, and starts with the field at fault. */
export class BrandInputError extends Error {
  constructor(
    readonly field: 'name' | 'accent' | 'logo' | 'features' | 'focus' | 'from',
    readonly problem: string,
  ) {
    super(`${field}: ${problem}`);
  }
}
