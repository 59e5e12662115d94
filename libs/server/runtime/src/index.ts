export { AppError, codeOf, isErrorCode, isUniqueViolation, UsageError } from './errors';
export { createLogger, LOG_LEVELS, type Logger } from './logger';
export { type Random, secureRandom, seededRandom } from './random';
export { createTurns } from './turns';
