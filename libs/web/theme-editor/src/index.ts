export { ColourField } from './colour-field';
export { ContrastFigures } from './contrast-figures';
export { ContrastTable } from './contrast-table';
export { ThemeControls } from './theme-controls';
export { FileButton } from './file-button';
export { TokenFiles } from './token-files';
