import { useContext, useEffect, useEffectEvent } from 'react';
import { BackButton } from './back-button';

/** While this is open, Back closes it and the page stays. */
export function useCloseOnBack(isOpen: boolean, onClose: () => void): void {
  const catchBack = useContext(BackButton);
  const close = useEffectEvent(onClose);
  useEffect(() => (isOpen ? catchBack?.(() => close()) : undefined), [isOpen, catchBack]);
}
