export const LIVE_TV_ERRORS = {
  LIVE_TV_UNAVAILABLE: [503, 'Live video is not available just now.'],
} as const;
