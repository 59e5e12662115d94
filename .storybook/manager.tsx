import React from 'react';
import { addons, types } from 'storybook/manager-api';
import { create } from 'storybook/theming';
import { ManagerPanel } from './playground/manager-panel';
import { PANEL_ID } from './playground/messages';

addons.setConfig({
  theme: create({ base: 'dark', brandTitle: 'Pavilion', brandUrl: './', brandTarget: '_self' }),
  // These are only read, and need the room.
  layoutCustomisations: {
    showPanel: ({ storyId }, isShown) => isShown && !/^(welcome|patterns)--/.test(storyId),
  },
});

addons.register(PANEL_ID, () =>
  addons.add(PANEL_ID, {
    type: types.PANEL,
    title: 'Playground',
    render: ({ active }) => (active ? <ManagerPanel /> : null),
  }),
);
