import { isEmail, readText } from '@pavilion/contract';
import { PAGE_LINK } from '@pavilion/contract/site';

function withScheme(text: string): string {
  if (/^https?:\/\//i.test(text)) return text.replace(/^https?/i, 'https');
  if (/^(mailto|tel):/i.test(text))
    return text.replace(/^\w+/, (scheme) => scheme.toLowerCase()).replaceAll(' ', '');
  if (isEmail(text)) return `mailto:${text}`;
  if (/^\+?[\d\s().-]{6,}$/.test(text)) return `tel:${text.replace(/[^\d+]/g, '')}`;
  return /^[\p{L}\d-]+(\.[\p{L}\d-]+)+([/?#]|$)/u.test(text) ? `https://${text}` : text;
}

/** A link's address as people type or paste it: `example.com`, an email address, a phone number or `/help`. */
export function readLink(typed: string): string | undefined {
  const link = withScheme(readText(typed)).replace(/[ ()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return PAGE_LINK.test(link) ? link : undefined;
}
