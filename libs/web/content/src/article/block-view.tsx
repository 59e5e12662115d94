import { type Block, spelledOut } from '@pavilion/contract/site';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Figure } from '../figures/figure';
import type { ContentOptions } from '../options';
import styles from './block.module.css';
import { BulletList } from './bullet-list';
import { RichText } from './rich-text';
import { useBrandFacts } from './use-brand-facts';

function Paragraph({ text, className }: { text: string; className?: string }): ReactNode {
  return (
    <p className={className}>
      <RichText>{text}</RichText>
    </p>
  );
}

export function BlockView({ block, options }: { block: Block; options: ContentOptions }): ReactNode {
  const { applies } = useBrandFacts();
  const { only, figure, list, from, note, question, text = '' } = spelledOut(block);
  if (!applies({ only })) return null;
  if (list) return <BulletList items={list} from={from} />;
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
