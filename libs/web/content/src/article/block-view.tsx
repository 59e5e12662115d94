import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Figure } from '../figures/figure';
import type { ContentOptions } from '../options';
import styles from './block.module.css';
import { BulletList } from './bullet-list';
import type { Block } from './page-text';
import { RichText } from './rich-text';
import { useBrandFacts } from './use-brand-facts';

const isList = (block: Block): block is readonly string[] => Array.isArray(block);

function Paragraph({ text, className }: { text: string; className?: string }): ReactNode {
  return (
    <p className={className}>
      <RichText>{text}</RichText>
    </p>
  );
}

export function BlockView({ block, options }: { block: Block; options: ContentOptions }): ReactNode {
  const { applies } = useBrandFacts();
  if (typeof block === 'string') return <Paragraph text={block} />;
  if (isList(block)) return <BulletList items={block} />;

  const { figure, note, question, text = '' } = block;
  if (!applies(block)) return null;
  if (figure) return <Figure name={figure} options={options} />;
  if (note) return <Paragraph text={note} className={styles.note} />;
  if (!question) return <Paragraph text={text} />;
  return (
    <details className={styles.question}>
      <summary>
        <span>
          <RichText>{question}</RichText>
        </span>
        <ChevronDown size={18} aria-hidden />
      </summary>
      <Paragraph text={text} />
    </details>
  );
}
