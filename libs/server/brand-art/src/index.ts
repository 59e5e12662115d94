export { BrandInputError } from './brand-input-error';
export { drawBrand } from './draw-brand';
export { type GivenLogo, prepareLogo } from './given-logo';
export { type BrandName, readName } from './name';
export { loadSharp } from './load-sharp';
export { asUtf8 } from './logo-file';
export { STARTING_THEMES } from './starting-themes';
