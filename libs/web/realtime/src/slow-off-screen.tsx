import { Fragment, type FragmentInstance, type ReactNode, useEffect, useMemo, useRef } from 'react';
// Gives FragmentInstance its methods.
import type {} from 'react-dom';
import { RealtimeContext, useRealtime } from './hooks';
import { createPricePace } from './price-pace';

/** So that a card has caught up before it scrolls into view. */
const MARGIN = '100px';

/**
 * Goes around one card of a long page, and adds no element. While the card is off screen its prices render seldom,
 * and it has the attribute `data-off-screen`.
 */
export function SlowOffScreen({ children }: { children: ReactNode }): ReactNode {
  const realtime = useRealtime();
  const card = useRef<FragmentInstance>(null);
  const pace = useMemo(() => createPricePace(realtime.prices), [realtime]);
  const paced = useMemo(() => ({ ...realtime, prices: pace.prices }), [realtime, pace]);

  useEffect(() => {
    addEventListener('pointerdown', pace.holdForPress, true);
    return () => removeEventListener('pointerdown', pace.holdForPress, true);
  }, [pace]);

  useEffect(() => {
    if (typeof IntersectionObserver === 'undefined') return;
    let wasOnScreen = false;
    function follow({ target, isIntersecting }: IntersectionObserverEntry): void {
      target.toggleAttribute('data-off-screen', !isIntersecting);
      // Applies that style now. A card that a jump took far away gets none, and would animate unseen in every frame.
      if (wasOnScreen && !isIntersecting) target.getAnimations({ subtree: true });
      pace.setOnScreen((wasOnScreen = isIntersecting));
    }
    const observer = new IntersectionObserver((entries) => entries.forEach(follow), { rootMargin: MARGIN });
    const observed = card.current;
    observed?.observeUsing(observer);
    return () => observed?.unobserveUsing(observer);
  }, [pace]);

  return (
    <RealtimeContext value={paced}>
      <Fragment ref={card}>{children}</Fragment>
    </RealtimeContext>
  );
}
