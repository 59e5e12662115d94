import { FactList } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OfferArt, type Picture } from './offer-art';
import styles from './offers.module.css';
import { type Fact, type Terms, useTerms } from './use-terms';

interface PosterProps {
  picture: Picture;
  tag: string;
  headline: ReactNode;
  subline: string;
  /** A heading. */
  children?: ReactNode;
}

export function Poster({ picture, tag, headline, subline, children }: PosterProps): ReactElement {
  return (
    <div className={styles.poster}>
      <div className={styles.words}>
        <span className={styles.tag}>{tag}</span>
        {children}
        <p>
          <strong>{headline}</strong> {subline}
        </p>
      </div>
      <OfferArt picture={picture} />
    </div>
  );
}

export function OfferPoster({
  terms,
  heading: Heading,
}: {
  terms: Terms;
  heading?: 'h2' | 'h3';
}): ReactElement {
  const { t } = useTranslation('bonus');
  const { name, headline, subline } = useTerms(terms);
  const picture = terms.type === 'welcome' && terms.minDeposit === null ? 'ticket' : terms.type;
  return (
    <Poster picture={picture} tag={t(`products.${terms.product}`)} headline={headline} subline={subline}>
      {Heading && <Heading>{name}</Heading>}
    </Poster>
  );
}

export function Facts({ facts }: { facts: readonly Fact[] }): ReactElement {
  return <FactList className={styles.facts} facts={facts} />;
}

export function Lines({ lines }: { lines: readonly string[] }): ReactElement {
  return (
    <ul className={styles.lines}>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
