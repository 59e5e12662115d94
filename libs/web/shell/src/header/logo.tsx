import { useBrand } from '@pavilion/app-kit';
import { useAppSelector } from '@pavilion/session';
import { type ReactNode, useState } from 'react';
import styles from './themed.module.css';

/** The server's logo if it names one that loads, and otherwise the brand's own for the theme. */
export function Logo(): ReactNode {
  const { name, logos } = useBrand();
  const served = useAppSelector((state) => state.app.appDetails?.LOGO_URL);
  const [broken, setBroken] = useState<string>();

  if (served && served !== broken) {
    return <img className={styles.logo} src={served} alt={name} onError={() => setBroken(served)} />;
  }
  return (
    <>
      <img className={`${styles.logo} ${styles.inDark}`} src={logos.dark} alt={name} />
      <img className={`${styles.logo} ${styles.inLight}`} src={logos.light} alt={name} />
    </>
  );
}
