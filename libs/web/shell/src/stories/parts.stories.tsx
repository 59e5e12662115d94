import { notify, notifyDone } from '@pavilion/app-kit';
import { Button } from '@pavilion/ui-kit';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { PageError } from '../errors/page-error';
import { HowItWorks } from '../landing/how-it-works';
import { BareFrame } from '../layout/bare-frame';
import { BottomNav } from '../layout/bottom-nav';
import { Footer } from '../layout/footer';
import { ConnectionTrouble } from '../notices/connection-notice';
import { sampleFeature } from './sample-feature';

export default {
  title: 'Shell/Parts',
  component: Footer,
  parameters: { pavilion: { features: [sampleFeature] } },
} satisfies Meta<typeof Footer>;

export const SiteFooter: StoryObj = { parameters: { layout: 'fullscreen' } };

/** Shown below 1024 pixels. */
export const BottomNavigation: StoryObj = {
  render: () => <BottomNav />,
  globals: { viewport: { value: 'phone' } },
};

export const BeforeScripts: StoryObj = { render: () => <BareFrame />, parameters: { layout: 'fullscreen' } };
export const ExchangeExplained: StoryObj = { render: () => <HowItWorks /> };
export const FailedPage: StoryObj = { render: () => <PageError /> };
export const Offline: StoryObj = { render: () => <ConnectionTrouble trouble="offline" /> };
export const SlowCall: StoryObj = { render: () => <ConnectionTrouble trouble="slow" /> };

export const Notices: StoryObj = {
  render: () => (
    <>
      <Button onClick={() => notifyDone('Saved')}>Confirmation</Button>{' '}
      <Button
        variant="danger"
        onClick={() => notify({ kind: 'error', code: 'RATE_LIMITED', params: { seconds: 30 } })}
      >
        Server error, by its code
      </Button>
    </>
  ),
};
