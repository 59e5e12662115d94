import { buttonClass, type ButtonLook } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

type Props = ButtonLook & { to: string; children: ReactNode };

export function ButtonLink({ to, children, ...look }: Props): ReactNode {
  return (
    <Link to={to} className={buttonClass(look)}>
      {children}
    </Link>
  );
}
