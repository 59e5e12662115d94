import type Sharp from 'sharp';

/** On first use, so that a server that takes no picture never loads it. */
export const loadSharp = async (): Promise<typeof Sharp> => (await import('sharp')).default;
