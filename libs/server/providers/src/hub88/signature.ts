import { type KeyObject, sign, verify } from 'node:crypto';
import { type CallOptions, callOut, type OutsideReply } from '@pavilion/outbound';

export const SIGNATURE_HEADER = 'x-hub88-signature';

/** RSA-SHA256 with PKCS#1 v1.5 padding over the exact bytes, in base64. */
const signatureOf = (body: string | Buffer, privateKey: KeyObject): string =>
  sign('sha256', Buffer.from(body), privateKey).toString('base64');

export const isSignedBy = (publicKey: KeyObject, body: Buffer, signature: unknown): boolean =>
  typeof signature === 'string' && verify('sha256', body, publicKey, Buffer.from(signature, 'base64'));

export function postSigned(
  url: string,
  payload: object,
  privateKey: KeyObject,
  options: CallOptions,
): Promise<OutsideReply> {
  const body = JSON.stringify(payload);
  const headers = { 'content-type': 'application/json', [SIGNATURE_HEADER]: signatureOf(body, privateKey) };
  return callOut(url, { ...options, method: 'POST', headers, body });
}
