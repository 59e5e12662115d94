import type { Meta, StoryObj } from '@storybook/react-vite';
import { BreakpointsSheet } from './breakpoints';
import { ColourSheet } from './colour';
import { CornersSheet } from './corners';
import { IconsSheet } from './icons';
import { MotionSheet } from './motion';
import { ShadowSheet } from './shadow';
import { SpaceSheet } from './space';
import { TypeSheet } from './type';

export default { title: 'Foundations', tags: ['!autodocs'] } satisfies Meta;

export const Colour: StoryObj = { render: () => <ColourSheet /> };
export const Type: StoryObj = { render: () => <TypeSheet /> };
export const Space: StoryObj = { render: () => <SpaceSheet /> };
export const Corners: StoryObj = { render: () => <CornersSheet /> };
export const Shadow: StoryObj = { render: () => <ShadowSheet /> };
export const Motion: StoryObj = { render: () => <MotionSheet /> };
export const Breakpoints: StoryObj = { render: () => <BreakpointsSheet /> };
export const Icons: StoryObj = { render: () => <IconsSheet /> };
