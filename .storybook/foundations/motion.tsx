import { useMediaQuery } from '@pavilion/app-kit';
import { Button, Notice } from '@pavilion/ui-kit';
import { Play } from 'lucide-react';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { Points, Section, Sheet } from '../sheet/sheet';
import styles from './foundations.module.css';
import { TokenTable } from './token-table';
import { named, useTokens } from './use-tokens';

const USES = {
  'duration-fast': 'An answer to the pointer, and a menu opening',
  'duration-base': 'Something changing place: a switch, a panel',
  'duration-slow': 'What is there to be watched: a score, a tile’s art',
  ease: 'Starts fast and lands softly',
};

const RULES = [
  'Move something to show where it came from or what changed, and never to draw a player to a bet.',
  'Nothing moves the layout. A price flashes in place, and a suspension lies over its row.',
  'A game tells its result, and changes the balance, only once its die, ball or wheel has stopped.',
  'For a player who asks for less motion, every transition ends at once and a [carousel](kit-media-carousel) starts paused. A design must say the same when still.',
];

export function MotionSheet(): ReactElement {
  const tokens = named(useTokens(), /^--(duration-|ease)/);
  const [isMoved, setMoved] = useState(false);
  const isReduced = useMediaQuery('(prefers-reduced-motion: reduce)');
  return (
    <Sheet title="Motion" lead="A few durations and one curve, the same in every brand.">
      <Section title="Durations and easing">
        {isReduced && <Notice>This device asks for less motion, so the samples jump.</Notice>}
        <TokenTable
          caption="Motion"
          tokens={tokens}
          uses={USES}
          sample={(variable, { name }) => (
            <span
              className={styles.track}
              data-moved={isMoved}
              style={{ '--duration': name.startsWith('--ease') ? '2s' : variable } as CSSProperties}
            />
          )}
        />
        <div>
          <Button variant="secondary" icon={<Play />} onClick={() => setMoved(!isMoved)}>
            Play the samples
          </Button>
        </div>
      </Section>
      <Section title="Rules">
        <Points of={RULES} />
      </Section>
    </Sheet>
  );
}
