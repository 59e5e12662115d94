import { type ApiError, newIdempotencyKey } from '@pavilion/api-client';
import type { PaymentRecord } from '@pavilion/contract/cashier';
import { useRef, useState } from 'react';
import { useSendRequestMutation } from '../api/requests';

type Fields = Record<string, string | number | File | null | undefined>;

export interface RequestSender {
  /** Multipart if it holds a file. It resolves with null after a refusal. */
  send(path: string, fields: Fields): Promise<Partial<PaymentRecord> | null>;
  refusal: ApiError | undefined;
  /** From 0 to 1 while a file is being sent. */
  progress: number | undefined;
}

function bodyOf(fields: Fields): object {
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  if (!given.some(([, value]) => value instanceof File)) return Object.fromEntries(given);
  const form = new FormData();
  for (const [name, value] of given) form.append(name, value instanceof File ? value : String(value));
  return form;
}

const describeFile = (_name: string, value: unknown): unknown =>
  value instanceof File ? [value.name, value.size, value.lastModified] : value;

/** Sending the same thing again after a lost reply repeats its key, so that the money moves once. */
export function useSendRequest(): RequestSender {
  const [sendRequest] = useSendRequestMutation();
  const [refusal, setRefusal] = useState<ApiError>();
  const [progress, setProgress] = useState<number>();
  const unanswered = useRef<{ content: string; key: string }>(null);

  async function send(path: string, fields: Fields): Promise<Partial<PaymentRecord> | null> {
    const content = JSON.stringify([path, fields], describeFile);
    if (unanswered.current?.content !== content) unanswered.current = { content, key: newIdempotencyKey() };
    const body = bodyOf(fields);
    const onProgress = body instanceof FormData ? setProgress : undefined;
    setRefusal(undefined);
    const { data, error } = await sendRequest({
      path,
      body,
      idempotencyKey: unanswered.current.key,
      onProgress,
    });
    const failure = error as ApiError | undefined;
    if (!failure || (failure.status > 0 && failure.status < 500)) unanswered.current = null;
    setProgress(undefined);
    setRefusal(failure);
    return failure ? null : (data ?? {});
  }

  return { send, refusal, progress };
}
