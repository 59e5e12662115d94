import { type ErrorBody, type ErrorCode, errorMessage, type ErrorParams, ERRORS } from '@pavilion/contract';

/** A refusal that the caller of a route sees, with its status and English message taken from the contract. */
export class AppError extends Error {
  readonly status: number;

  constructor(
    readonly code: ErrorCode,
    readonly params?: ErrorParams,
  ) {
    super(errorMessage(code, params));
    [this.status] = ERRORS[code];
  }

  toBody(): ErrorBody {
    const { code, message, params } = this;
    return { error: true, code, message, ...(params && { params }) };
  }
}

/** Something that whoever runs the command can fix. It is printed as one line, with no stack. */
export class UsageError extends Error {}

export const isErrorCode = (text: string): text is ErrorCode => Object.hasOwn(ERRORS, text);

/** The `code` of a Node or PostgreSQL error. The embedded database has error classes of its own, so never test by class. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : undefined;
}

export const isUniqueViolation = (error: unknown): boolean => codeOf(error) === '23505';
