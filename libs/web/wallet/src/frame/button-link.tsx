import { buttonClass, type ButtonLook } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function ButtonLink({
  to,
  children,
  ...look
}: ButtonLook & { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={buttonClass(look)}>
      {children}
    </Link>
  );
}
