import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { Button, CommitButton } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Refusal } from './refusal';
import type { Play } from './use-play';

interface PlayButtonProps {
  play: Pick<Play, 'isBusy' | 'waitSeconds' | 'refusal'>;
  disabled?: boolean;
  meaning?: string;
  /** Each of several quick presses is meant, as with plinko's balls. */
  isRapid?: boolean;
  children: ReactNode;
}

/** Submits the game's form, and shows a refusal beneath. It keeps the focus while it waits. */
export function PlayButton({ play, disabled, meaning, isRapid, children }: PlayButtonProps): ReactElement {
  const { t } = useTranslation('casino');
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const isWaiting = play.waitSeconds > 0;
  const label = isWaiting ? t('play.wait', { seconds: play.waitSeconds }) : children;
  const Press = isRapid ? Button : CommitButton;
  return (
    <>
      <Press
        meaning={meaning}
        type="submit"
        size="lg"
        block
        variant={isWaiting ? 'secondary' : 'primary'}
        busy={play.isBusy || isWaiting}
        disabled={disabled && isSignedIn}
      >
        {isSignedIn ? label : t('play.signIn')}
      </Press>
      <Refusal error={play.refusal} />
    </>
  );
}
