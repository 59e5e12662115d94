// `npm audit --omit=dev` would miss nearly everything, since bundled packages are devDependencies.
import { spawnSync } from 'node:child_process';
import { shippedPackages } from './shipped';

interface Report {
  message?: string;
  /** A text in `via` only names another package of the report. */
  vulnerabilities?: Record<
    string,
    { nodes: string[]; via: (string | { severity: string; title: string; url: string })[] }
  >;
}

const { stdout } = spawnSync('npm audit --json --include=dev --package-lock-only', {
  shell: true,
  encoding: 'utf8',
});
const { vulnerabilities, message } = JSON.parse(stdout) as Report;
if (!vulnerabilities) {
  console.error(`Nothing was audited: ${message}`);
  process.exit(1);
}

const shipped = await shippedPackages();
const findings = Object.entries(vulnerabilities)
  .filter(([, { nodes }]) => nodes.some((folder) => shipped.has(folder)))
  .flatMap(([name, { via }]) =>
    via.flatMap((each) =>
      typeof each === 'string' ? [] : `${name} (${each.severity}): ${each.title} ${each.url}`,
    ),
  );
console.log(
  [...findings, `Advisories on the ${shipped.size} packages that ship: ${findings.length}`].join('\n'),
);
process.exitCode = findings.length > 0 ? 1 : 0;
