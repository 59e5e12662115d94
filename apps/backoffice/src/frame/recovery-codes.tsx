import { saveFile } from '@pavilion/api-client/core';
import { Button, buttonClass, CommitButton, CopyButton, Notice } from '@pavilion/ui-kit';
import { Download } from 'lucide-react';
import { createContext, type ReactElement, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { Row, useStaff } from '../kit';
import { Door } from './door';
import styles from './recovery-codes.module.css';

const FEW_CODES = 2;

/** New codes take the whole screen until they are saved, since the page that asked for them may be gone by then. */
export const ShowRecoveryCodes = createContext<(codes: string[]) => void>(() => undefined);

interface NewCodesProps {
  username: string;
  codes: string[];
  onSaved: () => void;
}

export function NewRecoveryCodes({ username, codes, onSaved }: NewCodesProps): ReactElement {
  const text = `Recovery codes of ${username} at ${location.host}. Each works once.\n\n${codes.join('\n')}\n`;
  return (
    <Door
      title="Save your recovery codes"
      lead="If you lose your authenticator, each of these signs you in once, with your password. They are not shown again, so keep them somewhere other than your phone."
    >
      <ul className={styles.codes} aria-label="Recovery codes">
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <Row>
        <CopyButton text={text} label="Copy" copiedLabel="Copied" showLabel />
        <Button
          variant="secondary"
          icon={<Download />}
          onClick={() => saveFile(new File([text], 'recovery-codes.txt'))}
        >
          Download
        </Button>
      </Row>
      <CommitButton onClick={onSaved}>I have saved them</CommitButton>
    </Door>
  );
}

/** For those who enrolled before there were codes, or have used theirs up. */
export function FewCodesNotice(): ReactNode {
  const { hasTwoFactor, recoveryCodesLeft: left } = useStaff();
  const { pathname } = useLocation();
  if (!hasTwoFactor || left > FEW_CODES || pathname === '/security') return null;
  const action = (
    <Link className={buttonClass({ variant: 'secondary', size: 'sm' })} to="/security">
      Get new codes
    </Link>
  );
  return (
    <Notice tone="warning" className={styles.few} action={action}>
      You have {left || 'no'} recovery {left === 1 ? 'code' : 'codes'} to sign in with if you lose your
      authenticator.
    </Notice>
  );
}
