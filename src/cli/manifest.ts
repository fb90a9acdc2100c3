import { readFileSync } from 'node:fs';
import { packagePath } from '../package-root.js';

interface Manifest {
  readonly version: string;
  readonly description: string;
  readonly engines: { readonly node: string };
}

export const MANIFEST: Manifest = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
