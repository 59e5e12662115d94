import { RecordingError } from './errors';

function causeOf(text: string, { message }: SyntaxError): string {
  if (text === '') return 'it is empty';
  if (text.includes('\0')) return 'it is not text, or is UTF-16 with no byte order mark; save it as UTF-8';
  if (!/^[{[]/.test(text)) return 'it does not start with "{" or "["; only JSON is read';
  const position = Number(/position (\d+)/.exec(message)?.[1]);
  if (position >= text.length || message.includes('end of JSON')) {
    return 'its JSON stops before the end; the file may have been cut short';
  }
  const where = Number.isNaN(position) ? '' : ` on line ${text.slice(0, position).split('\n').length}`;
  const detail = message
    .replace(/( in JSON)? at position.*| is not valid JSON$/s, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return `its JSON is broken${where} (${detail})`;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new RecordingError(causeOf(text, error as SyntaxError));
  }
}
