import { firstPanelOf, useBrand } from '@pavilion/app-kit';
import { openAuthModal, useAppDispatch } from '@pavilion/session';
import { buttonClass, type ButtonLook } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface AuthButtonProps extends ButtonLook {
  opens: 'login' | 'register';
  className?: string;
  children?: ReactNode;
}

/** Opens a panel over the current page. Pressed before the scripts have run, its form goes to the panel's route. */
export function AuthButton({ opens, className, children, ...look }: AuthButtonProps): ReactNode {
  const { t } = useTranslation('shell');
  const dispatch = useAppDispatch();
  const firstStep = firstPanelOf(useBrand());
  const panel = opens === 'login' ? 'login' : firstStep;
  return (
    <form
      action={{ login: '/sign-in', register: '/register', mobileNumber: '/mobile-number' }[panel]}
      onSubmit={(event) => {
        event.preventDefault();
        dispatch(openAuthModal(panel));
      }}
    >
      <button className={clsx(buttonClass(look), className)}>{children ?? t(`auth.${opens}`)}</button>
    </form>
  );
}
