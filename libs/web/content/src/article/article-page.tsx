import { labelKey, Slot, type SlotName } from '@pavilion/app-kit';
import type { ArticleId } from '@pavilion/contract';
import { buttonClass, Card } from '@pavilion/ui-kit';
import {
  BookOpenText,
  HeartHandshake,
  LifeBuoy,
  LockKeyhole,
  type LucideIcon,
  MessageCircle,
  Scale,
  ScrollText,
  Sparkles,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Masthead } from '../masthead';
import type { ContentOptions } from '../options';
import styles from './article.module.css';
import { BlockView } from './block-view';
import { Contents } from './contents';
import { RichText } from './rich-text';
import { useBrandFacts } from './use-brand-facts';
import { usePageText } from './use-page-text';

const ICONS: Record<ArticleId, LucideIcon> = {
  help: LifeBuoy,
  aboutus: Sparkles,
  gamesrule: BookOpenText,
  fairplay: Scale,
  responsiblegame: HeartHandshake,
  terms: ScrollText,
  privacypolicy: LockKeyhole,
};

const SLOTS: Partial<Record<ArticleId, SlotName>> = {
  fairplay: 'fairPlay',
  responsiblegame: 'responsibleGame',
};

/** One information page: the template, or the brand's own text. */
export function ArticlePage({ id, options }: { id: ArticleId; options: ContentOptions }): ReactNode {
  const { t } = useTranslation('content');
  const { page, language } = usePageText(id, options);
  const sections = page.sections.filter(useBrandFacts().applies);
  const slot = SLOTS[id];

  return (
    <>
      <div lang={language}>
        <Masthead
          icon={ICONS[id]}
          title={page.title ? <RichText>{page.title}</RichText> : t(labelKey('content', id))}
          lead={<RichText>{page.lead}</RichText>}
        />
      </div>
      <div className={styles.columns}>
        <Contents sections={sections.filter(({ title }) => title)} />
        <div className={styles.article}>
          {slot && <Slot name={slot} />}
          {sections.map((section) => (
            <section
              key={section.id}
              id={section.id}
              lang={language}
              className={styles.section}
              tabIndex={-1}
            >
              {section.title && (
                <h2>
                  <RichText>{section.title}</RichText>
                </h2>
              )}
              {section.body.map((block, index) => (
                <BlockView key={index} block={block} options={options} />
              ))}
            </section>
          ))}
          <Card
            icon={<MessageCircle />}
            title={t('more.title')}
            description={t('more.text')}
            action={
              <Link to="/contactus" className={buttonClass({ variant: 'secondary' })}>
                {t('more.action')}
              </Link>
            }
          />
        </div>
      </div>
    </>
  );
}
