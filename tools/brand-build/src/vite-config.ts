import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import react from '@vitejs/plugin-react';
import type { Alias, InlineConfig, Plugin } from 'vite';
import { WORKSPACE_ROOT } from './workspace';

function workspaceAliases(): Alias[] {
  const { compilerOptions } = JSON.parse(readFileSync(join(WORKSPACE_ROOT, 'tsconfig.base.json'), 'utf8'));
  return Object.entries<[string]>(compilerOptions.paths).map(([name, [file]]) => ({
    find: new RegExp(`^${name}$`),
    replacement: join(WORKSPACE_ROOT, file),
  }));
}

/** The same on every machine, and in the browser's bundle as in the build-time render. */
function scopedName(name: string, file: string): string {
  const path = relative(WORKSPACE_ROOT, file.replace(/\?.*/, '')).replaceAll('\\', '/');
  const hash = createHash('sha256').update(path).digest('base64url').slice(0, 4);
  return `${name}_${hash}`;
}

/** sonner adds its styles in a <style> element, which the security policy refuses. The kit imports them as a file. */
const dropInjectedStyles = (): Plugin => ({
  name: 'pavilion:drop-injected-styles',
  transform: {
    filter: { id: /sonner\/dist\/index\.mjs$/ },
    handler: (code) => ({ code: code.replace(/^__insertCSS\(".*$/m, ''), map: null }),
  },
});

/** An icon's shapes never move, so React needs no keys for them, and random keys do not compress. */
const dropIconKeys = (): Plugin => ({
  name: 'pavilion:drop-icon-keys',
  transform: {
    filter: { id: /lucide-react\/dist\/esm\/icons\// },
    handler: (code) => ({ code: code.replace(/,\s+key: "\w+"/g, ''), map: null }),
  },
});

/** The router's framework parts look as if they had effects, and would stay in a site that uses none of them. */
const markRouterPure = (): Plugin => ({
  name: 'pavilion:mark-router-pure',
  transform: {
    filter: { id: /react-router\/dist\/production\// },
    handler: (code) => ({
      code: code
        .replace(/^\w+\.displayName = .*$/gm, '')
        .replace(/(?<=^var \w+ = )React\d*\.(forwardRef|memo|createContext)\(/gm, '/* @__PURE__ */ $&')
        .replace(/(?<=^var \w+ = )class extends [^]*?^}(?=;$)/gm, '/* @__PURE__ */ (() => $&)()')
        .replace(/^function warning(Once)?\(/gm, '/* @__NO_SIDE_EFFECTS__ */ $&'),
      map: null,
    }),
  },
});

/** i18next says these only in its debug mode, which no site turns on. */
const dropDebugLines = (): Plugin => ({
  name: 'pavilion:drop-debug-lines',
  transform: {
    filter: { id: /\/i18next\/dist\// },
    handler: (code) => ({
      code: code.replace(/this\.logger\.(log|warn|once|deprecate)\(/g, 'false && $&'),
      map: null,
    }),
  },
});

/** What every browser build in the workspace shares. Storybook brings its own React plugin. */
export function webConfig({ withReact = true } = {}): InlineConfig {
  return {
    plugins: [withReact && react(), dropInjectedStyles()],
    resolve: { alias: workspaceAliases() },
    css: { modules: { generateScopedName: scopedName } },
  };
}

// The kit's own package.json says which of its files have effects.
const isLibraryCode = (id: string): boolean =>
  /^libs.(?!web.ui-kit).*\.tsx?$/.test(relative(WORKSPACE_ROOT, id));

// react-router's exports name its development build whatever the mode.
const ROUTER_BUILD = join(WORKSPACE_ROOT, 'node_modules/react-router/dist/production');
const ROUTER_ALIASES: Alias[] = [
  { find: /^react-router$/, replacement: join(ROUTER_BUILD, 'index.mjs') },
  { find: /^react-router\/dom$/, replacement: join(ROUTER_BUILD, 'dom-export.mjs') },
];

const NO_REACT_17_SHIM: Alias = { find: /^use-sync-external-store\/shim$/, replacement: 'react' };

/** For one brand's production bundles. */
export function bundleConfig(folder: string): InlineConfig {
  const shared = webConfig();
  return {
    ...shared,
    // Only here, since React's development build warns of the missing keys.
    plugins: [shared.plugins, dropIconKeys(), markRouterPure(), dropDebugLines()],
    resolve: { alias: [...workspaceAliases(), ...ROUTER_ALIASES, NO_REACT_17_SHIM] },
    root: folder,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'warn',
    cacheDir: join(WORKSPACE_ROOT, '.cache/vite', basename(folder)),
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        // Importing one thing from a library's index must not bring the rest, nor the rest's styles.
        treeshake: { moduleSideEffects: (id) => (isLibraryCode(id) ? false : undefined) },
        checks: { pluginTimings: false },
      },
    },
  };
}
