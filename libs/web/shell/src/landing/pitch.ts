import { type Brand, leadOf } from '@pavilion/app-kit';
import { type Focus, focusOf } from '@pavilion/contract';

/** The landing page speaks of what the brand leads with, and plainly if it has neither product. */
export const pitchOf = (brand: Brand): Focus | 'plain' => (leadOf(brand) ? focusOf(brand) : 'plain');
