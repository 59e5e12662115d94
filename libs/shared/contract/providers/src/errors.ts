export const PROVIDERS_ERRORS = {
  PROVIDER_GAME_NOT_FOUND: [404, 'This game is not available here.'],
  PROVIDER_REFUSED: [409, 'The provider does not offer this game in your country or currency.'],
  PROVIDER_WRONG_DEVICE: [409, 'This game does not run on this kind of device.'],
  PROVIDER_UNAVAILABLE: [502, 'The provider is not answering. Try again in a moment.'],
} as const;
