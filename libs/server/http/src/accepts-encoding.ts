import type { FastifyRequest } from 'fastify';

export const acceptsEncoding = ({ headers }: FastifyRequest, encoding: string): boolean =>
  new RegExp(`\\b${encoding}\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))`, 'i').test(
    headers['accept-encoding'] ?? '',
  );
