import { useSite } from '@pavilion/app-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useBrandFacts } from './use-brand-facts';

const MARKS = /(\*\*.+?\*\*|\[[^\]]+\]\([^)\s]+\))/;
const BOLD = /^\*\*(.+)\*\*$/;
const LINK = /^\[([^\]]+)\]\(([^)\s]+)\)$/;
const ELSEWHERE = /^(https|mailto|tel):/;

/** One text of a page, with its gaps filled. A link to a page that the brand lacks is plain words. */
export function RichText({ children }: { children: string }): ReactNode {
  const { i18n } = useTranslation();
  const { routes } = useSite();
  const { values } = useBrandFacts();
  // Filled after the marks are read, so that a brand's name is never taken for one.
  const fill = (text: string): string =>
    i18n.services.interpolator.interpolate(text, values, i18n.language, {});

  return children.split(MARKS).map((part, index) => {
    const [, bold] = BOLD.exec(part) ?? [];
    if (bold) return <strong key={index}>{fill(bold)}</strong>;

    const [, words = part, target = ''] = LINK.exec(part) ?? [];
    const isOnSite = routes.some(({ path }) => path === target.replace(/[?#].*/, ''));
    if (!isOnSite && !ELSEWHERE.test(target)) return fill(words);
    return (
      <Link key={index} to={target}>
        {fill(words)}
      </Link>
    );
  });
}
