import type { Section } from '@pavilion/contract/site';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import styles from './article.module.css';
import { RichText } from './rich-text';

/** A section counts as being read once its top is this near the window's. */
const READING_LINE_PX = 160;

function useSectionInView(sections: readonly Section[]): string | undefined {
  const [id, setId] = useState<string>();
  useEffect(() => {
    const isReached = (section: Section): boolean =>
      (document.getElementById(section.id)?.getBoundingClientRect().top ?? Infinity) <= READING_LINE_PX;
    const update = (): void => setId(sections.filter(isReached).at(-1)?.id);
    addEventListener('scroll', update, { passive: true });
    return () => removeEventListener('scroll', update);
  }, [sections]);
  return id ?? sections[0]?.id;
}

/** Links to a page's sections. It also follows the address's `#`, which arrives before the text does. */
export function Contents({ sections }: { sections: readonly Section[] }): ReactNode {
  const { t } = useTranslation('content');
  const { hash, key } = useLocation();
  const inView = useSectionInView(sections);

  useEffect(() => {
    const section = hash ? document.getElementById(hash.slice(1)) : null;
    section?.scrollIntoView();
    section?.focus({ preventScroll: true });
  }, [hash, key]);

  if (sections.length === 0) return <div />;
  return (
    <nav className={styles.contents} aria-label={t('contents')}>
      <p aria-hidden>{t('contents')}</p>
      {sections.map(({ id, title }) => (
        <Link
          key={id}
          to={`#${id}`}
          replace
          className={styles.entry}
          aria-current={id === inView && 'location'}
        >
          <RichText>{title}</RichText>
        </Link>
      ))}
    </nav>
  );
}
