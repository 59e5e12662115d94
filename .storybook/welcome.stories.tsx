import type { Meta, StoryObj } from '@storybook/react-vite';
import { Columns, Points, Section, Sheet } from './sheet/sheet';
import { SheetTable } from './sheet/sheet-table';

export default { title: 'Welcome', tags: ['!autodocs'] } satisfies Meta;

const STEPS = [
  'Pick a screen in the sidebar, or press **/** and type its name.',
  'Switch **Brand** and **Theme** in the toolbar. Each can also show all of its choices side by side.',
  'Switch **Language** to French, Italian and Spanish, and look for words that no longer fit.',
  'Set the viewport to **Phone**. Most players are on one.',
  'Go through it with Tab, and open the **Accessibility** panel.',
  'To point at what you saw, send the address. It holds the story and your choices.',
];

const CHECKS = [
  'One main action, in view on a phone without scrolling.',
  'No name or figure cut short, and nothing that scrolls sideways.',
  'Nothing told by colour alone.',
  'A loading, an empty and a failed state, each with a way on.',
  'A refusal that gives its cause, next to the button that met it.',
  'Money and odds written as the [patterns](patterns--money) say.',
];

const PLACES = [
  [
    'Find a token and its value',
    '[Colour](foundations--colour), [type](foundations--type), [space](foundations--space), [corners](foundations--corners), [shadow](foundations--shadow), [motion](foundations--motion), [breakpoints](foundations--breakpoints) and [icons](foundations--icons)',
  ],
  [
    'Choose a component',
    'Its **Docs** page under **Kit**, such as the [button’s](kit-actions-button): when to use it, examples, keys and props',
  ],
  [
    'Design a new screen',
    'The patterns for [prices](patterns--prices), [money](patterns--money), [actions](patterns--life-of-an-action) and [empty and error states](patterns--empty-and-error-states)',
  ],
  [
    'See a state that is hard to reach',
    'A control’s [States](kit-actions-button--states), a game’s [Win](casino-games-roulette--win), Loss and Refusal, and a back office area’s Full, [Empty](back-office-payments--empty) and Failed',
  ],
  [
    'Try another look',
    'The **Playground** panel under any story. Every story follows its colours, corners, density and fonts',
  ],
  ['See a brand', 'Its [contrast figures](brands--tokens) and its [art](brands--art)'],
  [
    'See what a change did',
    'In a checkout, run `npm run storybook:changes -- main`. It writes a page of before, after and difference for the stories that changed',
  ],
];

export const Welcome: StoryObj = {
  render: () => (
    <Sheet
      title="Pavilion’s workbench"
      lead="Every component and screen of the product, in any brand, theme and language. It is the real code on made-up data, with no server behind it, so press anything."
    >
      <Columns>
        <Section title="How to review">
          <Points isOrdered of={STEPS} />
        </Section>
        <Section title="What to look for">
          <Points of={CHECKS} />
        </Section>
      </Columns>
      <Section title="Where things are">
        <SheetTable caption="Where things are" heads={['To', 'Go to']} rows={PLACES} />
      </Section>
    </Sheet>
  ),
};
