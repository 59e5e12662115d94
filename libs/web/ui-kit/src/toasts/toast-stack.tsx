import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Toaster as Sonner, toast as sonner } from 'sonner';
import 'sonner/dist/styles.css';
import tones from '../feedback/tone.module.css';
import { connectToastOutlet, type Toast } from './toast-queue';
import styles from './toast-stack.module.css';

export interface ToasterProps {
  /** The name of the region that holds the toasts. */
  label: string;
  closeLabel: string;
}

const BRIEF_MS = 1000;
const NORMAL_MS = 5000;
const BELOW_HEADER = 'calc(var(--header-height) + var(--space-2))';

function show({ kind, title, message, brief, id, action }: Toast): void {
  sonner[kind](title || message, {
    id: id ?? [kind, title, message].join('\n'),
    description: title ? message : undefined,
    duration: brief ? BRIEF_MS : NORMAL_MS,
    closeButton: !brief,
    action,
  });
}

export function ToastStack({ label, closeLabel }: ToasterProps): ReactElement {
  useEffect(() => connectToastOutlet({ show, clear: () => sonner.dismiss() }), []);
  return (
    <Sonner
      position="top-right"
      expand
      className={styles.stack}
      containerAriaLabel={label}
      offset={{ top: BELOW_HEADER, right: 16 }}
      mobileOffset={{ top: BELOW_HEADER, left: 12, right: 12 }}
      icons={{
        success: <CircleCheck />,
        error: <CircleAlert />,
        info: <Info />,
        warning: <TriangleAlert />,
        close: <X />,
      }}
      toastOptions={{
        unstyled: true,
        closeButtonAriaLabel: closeLabel,
        classNames: {
          toast: styles.toast,
          icon: styles.icon,
          content: styles.content,
          title: styles.title,
          description: styles.description,
          actionButton: styles.action,
          closeButton: styles.close,
          success: tones.positive,
          error: tones.negative,
          info: tones.info,
          warning: tones.warning,
        },
      }}
    />
  );
}
