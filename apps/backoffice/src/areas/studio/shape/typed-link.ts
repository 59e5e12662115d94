/** An address as people type it, made into a link. What cannot be told is left for the server to refuse. */
export function linkFrom(typed: string): string {
  const text = typed.trim();
  const phone = /^(?:tel:)?\s*(\+?\d[\d\s().-]{5,})$/i.exec(text)?.[1];
  if (phone) return `tel:${phone.replace(/[^\d+]/g, '')}`;
  if (/^[^\s@/:]+@[^\s@/]+$/.test(text)) return `mailto:${text}`;
  if (/^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]|$)/u.test(text)) return `https://${text}`;
  return text.replace(/^[a-z]+:/i, (scheme) => scheme.toLowerCase());
}

/** A first label for a link: its host, address, number or path. */
export const labelFor = (link: string): string =>
  link.replace(/^(https:\/\/(www\.)?|mailto:|tel:|\/)/, '').replace(/[/?#].*/, '') || link;
