import { Button } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MobileField } from '../fields/mobile-field';
import { useProblemText } from '../fields/use-problem-text';
import { useResetCode } from '../flow/use-reset-code';
import { useShowPanel } from '../flow/use-show-panel';
import { Panel } from './panel';
import { PanelLink } from './panel-link';
import { useNumberForm } from './use-number-form';

export function ForgotPasswordPanel(): ReactNode {
  const { t } = useTranslation('auth');
  const problemText = useProblemText();
  const show = useShowPanel();
  const code = useResetCode();
  const form = useNumberForm('reset', async (phone) => {
    if (await code.send(phone)) show('resetpassword');
  });
  const problem = form.problem === 'PHONE_INVALID' ? 'PHONE_EMPTY' : form.problem;

  return (
    <Panel title={t('forgot.title')} description={t('forgot.lead')} onSubmit={form.submit}>
      <MobileField {...form.field} purpose="reset" autoFocus error={problemText(problem)} />
      <Button type="submit" block size="lg" busy={code.isSending}>
        {t('forgot.submit')}
      </Button>
      <PanelLink to="login" lead={t('forgot.remembered')}>
        {t('login.submit')}
      </PanelLink>
    </Panel>
  );
}
