import { isIP } from 'node:net';
import { invalid } from './context';

const MAX_DOMAIN_LENGTH = 253;
const LABEL = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/;

/** A host name from what people paste: with https://, capitals, a last slash or dot, or letters outside ASCII. */
export function readDomain(pasted: string, field: string): string {
  const text = pasted.replace(/\p{Cf}/gu, '').trim();
  const refuse = (problem: string): never => {
    throw invalid(field, `"${text.slice(0, 80)}" ${problem}.`);
  };
  const address = /^https?:\/\//i.test(text) ? text : `https://${text}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (text.includes('*')) refuse('has a star. List each domain by itself');
  if (!url || url.username || url.password || /\s/.test(text))
    return refuse('is not a domain. Give one such as play.example.com');
  const domain = url.hostname.replace(/\.$/, '');
  if (isIP(domain.replace(/^\[|]$/g, ''))) refuse('is a numeric address. Give a domain, such as example.com');
  if (url.port) refuse(`has a port, which is no part of a domain. Give only ${domain}`);
  if (url.pathname !== '/') refuse(`is a page, and a brand takes a whole domain. Give only ${domain}`);
  if (domain === 'localhost' || domain.endsWith('.localhost'))
    refuse('is reserved. Every brand has its own address under localhost already');
  const labels = domain.split('.');
  if (labels.length < 2 || domain.length > MAX_DOMAIN_LENGTH || !labels.every((label) => LABEL.test(label)))
    refuse('is not a domain. Give one such as play.example.com');
  return domain;
}
