import type { Client } from '@pavilion/testing-server';
import { openConsole } from '../../backoffice/open-console';
import { colleagueOn, timesLogged, waiting } from '../../backoffice/requests';
import { openAsMember } from '../../accounts/signed-in';
import { expect } from '../../support/fixtures';
import { buttonOn, expectTexts, openAs } from '../member-page';
import type { Action } from '../row';

const messagesIn = async (player: Client, id: number) =>
  (await player.ok('get', `/contact/threads/${id}`)).messages;

export const actions: Action[] = [
  {
    name: 'a player writes to support',
    route: '/contact/player',
    cannotChange: 'It holds only what the player typed.',
    async arrange({ page, server }) {
      const player = await openAsMember(page, server, '/contactus');
      await page.getByRole('textbox', { name: 'Message' }).fill('Where is my bet?');
      const button = buttonOn(page, 'Send message');
      const expectDone = () =>
        expect(page.getByRole('list', { name: 'Conversation' })).toContainText('my bet');
      return {
        button,
        timesDone: async () => (await player.ok('get', '/contact/threads')).items.length,
        expectDone,
        // The draft is back, and sending it again opens the first thread.
        expectAfterReload: () => button.click().then(expectDone),
      };
    },
  },
  {
    name: 'a player writes back to support',
    route: '/contact/threads/:id',
    cannotChange: 'It holds only what the player typed.',
    async arrange({ page, server }) {
      const { id, player } = await waiting.messages(server);
      await openAs(page, server, player, `/messages/${id}`);
      const field = page.getByRole('textbox', { name: 'Your message' });
      await field.fill('It was on the final.');
      return {
        button: buttonOn(page, 'Send message'),
        timesDone: async () => (await messagesIn(player, id)).length - 1,
        async expectDone() {
          await expect(page.getByRole('list', { name: 'Conversation' })).toContainText(
            'It was on the final.',
          );
          await expect(field).toHaveValue('');
        },
      };
    },
  },
  {
    name: 'staff reply to a message',
    route: '/admin/contact-messages/:id/reply',
    async arrange({ page, server }) {
      const { id, player } = await waiting.messages(server);
      const path = `/admin/contact-messages/${id}/reply`;
      const [{ id: afterId }] = await messagesIn(player, id);
      await openConsole(page, server, `/messages?id=${id}`);
      const field = page.getByLabel('Your reply');
      await field.fill('A wicket fell first.');
      return {
        button: buttonOn(page, 'Send reply'),
        timesDone: () => timesLogged(server, path),
        async expectDone() {
          await expectTexts(page, 'Answered by you');
          await expect(field).toHaveValue('');
        },
        change: async () =>
          (await colleagueOn(server)).ok('post', path, { afterId, reply: 'It was too late.' }),
        async expectChangeTold() {
          await expectTexts(page, 'nina wrote in the meantime', 'It was too late.');
          await expect(field).toHaveValue('A wicket fell first.');
        },
      };
    },
  },
];
