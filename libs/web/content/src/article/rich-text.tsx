import { useSite } from '@pavilion/app-kit';
import { readRichText, runsOf, type Span } from '@pavilion/contract/site';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useBrandFacts } from './use-brand-facts';

const ELSEWHERE = /^(https|mailto|tel):/;

/** One text of a page, with its gaps filled. A link to a page that the brand lacks is plain words. */
export function RichText({ children }: { children: string }): ReactNode {
  const { i18n } = useTranslation();
  const { routes } = useSite();
  const { values } = useBrandFacts();
  // Filled after the marks are read, so that a brand's name is never taken for one.
  const fill = ({ text, isGap }: Span): string =>
    isGap ? i18n.services.interpolator.interpolate(`{{${text}}}`, values, i18n.language, {}) : text;

  return runsOf(readRichText(children), 'link').map((linked, index) => {
    const words = runsOf(linked, 'isBold').map((run, at) => {
      const text = run.map(fill).join('');
      return run[0].isBold ? <strong key={at}>{text}</strong> : text;
    });
    const { link = '' } = linked[0];
    const isOnSite = routes.some(({ path }) => path === link.replace(/[?#].*/, ''));
    if (!isOnSite && !ELSEWHERE.test(link)) return <Fragment key={index}>{words}</Fragment>;
    return (
      <Link key={index} to={link}>
        {words}
      </Link>
    );
  });
}
