export const MAX_TOKEN_FILE_BYTES = 5 * 1024 * 1024;

/** Its message says what is wrong with the file, or with one token in it, for whoever chose it. */
export class ThemeFileError extends Error {}

export type Json = Record<string, unknown>;

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const MAX_QUOTED_LENGTH = 80;

/** A name or value from the file, short enough for a message. */
export const excerpt = (text: string): string =>
  text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;

export function parseThemeFile(bytes: Uint8Array): Json {
  // PowerShell writes a command's output as UTF-16.
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  if (!text.trim()) throw new ThemeFileError('This file is empty.');
  if (text.startsWith('PK'))
    throw new ThemeFileError('This is a ZIP file. Unpack it, and choose the JSON file.');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new ThemeFileError(`This file is not JSON: ${(error as Error).message}`);
  }
  if (!isObject(json)) throw new ThemeFileError('This file holds neither design tokens nor a brand.');
  return json;
}
