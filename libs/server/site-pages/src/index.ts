export { type BundleMap, type Files, RENDERER } from './build-folder';
export { renderDocument, tag } from './document';
export { type Endpoints, OWN_ORIGIN } from './endpoints';
export { manifestOf, PICTURES } from './icons';
export { lookOf } from './look';
export { renderPages, renderPreviewPage, type SitePages } from './pages';
export { hashOf } from './policy';
export { type Prerendered, type RenderRequest, startRenderer, type Renderer, textFilesOf } from './renderer';
