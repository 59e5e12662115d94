/** A page that is never painted, or a browser that does not say so, must still start. */
const MAX_WAIT_FOR_PAINT_MS = 1000;

/**
 * Runs before the first paint. It applies the stored theme, and hides the prerendered landing page
 * from anyone who is about to get something else: a player, another language, a closed site, a deep link.
 * It picks the language as the shell's runtime will.
 * It also hides the built-in logo from one who has seen the logo that staff set.
 * A first visit, which has no font in its cache, is painted in the fallback font.
 */
export const BOOT_SCRIPT = `{
const read = (key, field) => { try { return JSON.parse(JSON.parse(localStorage.getItem(key))[field]); } catch {} };
const { dataset, lang } = document.documentElement;
const offered = dataset.languages.split(' '), stored = read('app', 'language'), base = (tag) => tag.split('-')[0].toLowerCase();
const language = offered.includes(stored) ? stored : (dataset.follows ? navigator.languages : [])
  .map((tag) => offered.find((each) => each === tag) ?? offered.find((each) => base(each) === base(tag))).find(Boolean) ?? lang;
if (read('app', 'toggleTheme') === 'light') dataset.theme = 'light';
if (read('app', 'appDetails')?.LOGO_URL) dataset.logo = 'served';
if (location.pathname !== '/' || read('auth', 'token') || language !== lang
  || (read('app', 'organisationStatus') ?? 'live') !== 'live') dataset.start = 'frame';
if (dataset.start === 'landing' && !stored) dataset.font = 'later';
}`;

export const START_CSS =
  '[data-start=frame] [data-prerendered=landing],[data-start=landing] [data-prerendered=frame]{display:none}' +
  '[data-logo=served] [data-prerendered] header img{visibility:hidden}';

/**
 * The landing page needs no script to be read, so its picture has the connection until it is painted.
 * Whoever gets the bare frame has nothing to wait for.
 */
export const START_SCRIPT = `{
const { dataset } = document.documentElement;
const start = () => { delete dataset.font; document.head.append(document.getElementById('scripts').content); };
if (document.hidden || dataset.start !== 'landing') start();
else {
  setTimeout(start, ${MAX_WAIT_FOR_PAINT_MS});
  new PerformanceObserver((paints) => paints.getEntriesByName('first-contentful-paint').length && start())
    .observe({ type: 'paint', buffered: true });
}
}`;
