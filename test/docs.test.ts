import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../src/lib/package-root.js';

function anchorsOf(page: string) {
  const headings = readFileSync(page, 'utf8').match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

it('every link between the docs leads somewhere', () => {
  const names = readdirSync(packagePath('docs'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.md'),
  );
  const links = [packagePath('README.md'), ...names.map((name) => packagePath('docs', name))].flatMap(
    (page) =>
      [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
        ([, path, anchor]) => ({
          target: path ? resolve(dirname(page), path) : page,
          anchor,
        }),
      ),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(
    links.filter(
      ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
});
