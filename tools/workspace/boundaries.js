const LOWER = ['type:foundation', 'type:kit', 'type:data', 'type:engine', 'type:shared'];

/** Who may import whom, by Nx tag. A project whose tags match no row may import nothing. */
export const depConstraints = [
  {
    sourceTag: 'type:app',
    onlyDependOnLibsWithTags: ['type:shell', 'type:feature', 'type:service', ...LOWER],
  },
  { sourceTag: 'type:shell', onlyDependOnLibsWithTags: LOWER },
  { sourceTag: 'type:feature', onlyDependOnLibsWithTags: LOWER },
  { sourceTag: 'type:service', onlyDependOnLibsWithTags: LOWER },
  { sourceTag: 'type:data', onlyDependOnLibsWithTags: LOWER },
  { sourceTag: 'type:engine', onlyDependOnLibsWithTags: LOWER },
  { sourceTag: 'type:kit', onlyDependOnLibsWithTags: LOWER },
  { sourceTag: 'type:foundation', onlyDependOnLibsWithTags: ['type:foundation', 'type:shared'] },
  { sourceTag: 'type:shared', onlyDependOnLibsWithTags: ['type:shared'] },
  { sourceTag: 'type:testing', onlyDependOnLibsWithTags: ['type:shell', ...LOWER] },
  { sourceTag: 'type:e2e', onlyDependOnLibsWithTags: ['type:testing', 'type:tool', 'type:shared'] },
  { sourceTag: 'type:tool', onlyDependOnLibsWithTags: ['type:tool', 'type:shared'] },
  {
    sourceTag: 'type:bench',
    onlyDependOnLibsWithTags: [
      'type:tool',
      'type:service',
      'type:foundation',
      'type:kit',
      'type:engine',
      'type:shared',
    ],
  },
  { sourceTag: 'platform:web', onlyDependOnLibsWithTags: ['platform:web', 'platform:any'] },
  { sourceTag: 'platform:node', onlyDependOnLibsWithTags: ['platform:node', 'platform:any'] },
  { sourceTag: 'platform:any', onlyDependOnLibsWithTags: ['platform:any'] },
];
