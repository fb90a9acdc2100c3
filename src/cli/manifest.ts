import { readFileSync } from 'node:fs';
import { packagePath } from '../lib/package-root.js';

interface Manifest {
  readonly version: string;
  readonly description: string;
  readonly engines: { readonly node: string };
}

export const MANIFEST: Manifest = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
