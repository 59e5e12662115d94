import { failure, type Scenario } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { contentFeature } from '..';
import { ContactPage } from '../contact/contact-page';
import { keepDraft } from '../contact/draft';

export default {
  title: 'Content/Contact',
  component: ContactPage,
  beforeEach: () => keepDraft(null),
} satisfies Meta<typeof ContactPage>;

type Story = StoryObj<typeof ContactPage>;

const api = { 'POST /contact': { id: 214 }, 'POST /contact/player': { id: 215 } };
const story = (scenario: Scenario = {}): Story => ({
  parameters: { pavilion: { features: [contentFeature], api, ...scenario } },
});

const send =
  (values: Record<string, string>): Story['play'] =>
  async ({ canvas, canvasElement, userEvent }) => {
    await canvas.findByRole('combobox');
    for (const [name, value] of Object.entries(values)) {
      await userEvent.click(canvasElement.querySelector(`[name=${name}]`) ?? canvasElement);
      await userEvent.paste(value);
    }
    await userEvent.click(canvasElement.querySelector('[type=submit]') ?? canvasElement);
  };

const filledIn = { name: 'Asha Rao', email: 'asha@example.com', message: 'Why did my bet lapse?' };

export const Visitor = story();
export const Player: Story = { ...story({ signedIn: true }), args: { email: 'support@example.com' } };
export const WithMistakes: Story = { ...story(), play: send({ email: 'asha@example' }) };
export const Sent: Story = { ...story(), play: send(filledIn) };
export const Refused: Story = {
  ...story({ api: { 'POST /contact': () => failure('RATE_LIMITED', { seconds: 90 }) } }),
  play: send(filledIn),
};
export const OnAnotherProvider: Story = {
  ...story({ isProviderMode: true }),
  args: { email: 'support@example.com' },
};
