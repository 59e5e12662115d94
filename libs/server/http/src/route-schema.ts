import { isKeyedStaffPost, type RouteSpec } from '@pavilion/contract';
import { errorBodySchema } from '@pavilion/contract/schemas';
import type { FastifySchema } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { z } from 'zod';

function successOf({ replies, data }: RouteSpec): object {
  if (replies === 'file') return { content: { 'application/octet-stream': { schema: data } } };
  return replies === 'bare' ? data : z.object({ data });
}

export function schemaOf(spec: RouteSpec): FastifySchema {
  const needsToken = spec.access === 'player' || spec.access === 'staff';
  const takesKey = spec.idempotent ?? (spec.method === 'POST' && isKeyedStaffPost(spec.path));
  return {
    summary: spec.summary,
    tags: [spec.access],
    ...(needsToken && { security: [{ token: [] }] }),
    ...(takesKey && { headers: z.looseObject({ 'idempotency-key': z.string().optional() }) }),
    ...(spec.body && { body: spec.body }),
    ...(spec.query && { querystring: spec.query }),
    ...(spec.params && { params: spec.params }),
    response: { 200: successOf(spec), '4xx': errorBodySchema, '5xx': errorBodySchema },
  };
}

/** A form's files are not in the schema that validates its fields, so OpenAPI is told of them here. */
export const describingFiles =
  (files: NonNullable<RouteSpec['files']>): typeof jsonSchemaTransform =>
  (route) => {
    const { schema, url } = jsonSchemaTransform(route);
    const fields = (schema.body ?? {}) as { properties?: object; required?: string[] };
    const names = Object.keys(files);
    const body = {
      ...fields,
      type: 'object',
      properties: {
        ...fields.properties,
        ...Object.fromEntries(names.map((name) => [name, { type: 'string', format: 'binary' }])),
      },
      required: [...(fields.required ?? []), ...names.filter((name) => files[name] === 'required')],
    };
    return { url, schema: { ...schema, body, consumes: ['multipart/form-data'] } };
  };
