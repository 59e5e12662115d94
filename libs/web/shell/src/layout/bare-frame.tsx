import type { ReactNode } from 'react';
import header from '../header/header.module.css';
import { Logo } from '../header/logo';

/** What shows before it is known who is visiting, and in which language. It has no words. */
export function BareFrame(): ReactNode {
  return (
    <div className={header.header}>
      <div className={header.identity}>
        <Logo />
      </div>
    </div>
  );
}
