import { readText } from '@pavilion/contract';
import { textLine } from '@pavilion/contract/schemas';
import { PLAYER_TAGS } from './constants';

/** "VIP" and " vip " are one tag. */
export const playerTag = textLine(PLAYER_TAGS.length)
  .overwrite((typed) => readText(typed).replace(/\s+/g, ' ').toLowerCase())
  .min(1);
