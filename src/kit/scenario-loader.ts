import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { packagePath } from '../lib/package-root.js';

const EXTENSION = '.json';

/** A game's scenarios, each read and checked when it is first wanted. An id is a file's name without `.json`. */
export interface ScenarioLoader<Scenario> {
  ids(): readonly string[];
  /** Throws if there is no such file, or it is damaged. */
  get(id: string): Scenario;
}

/** Throws if the data is not a scenario. */
type Parser<Scenario> = (data: unknown, id: string) => Scenario;

function readScenario<Scenario>(file: string, id: string, parse: Parser<Scenario>): Scenario {
  try {
    return parse(JSON.parse(readFileSync(file, 'utf8')), id);
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw new Error(`The scenario in ${file} cannot be used.\n${reason}`, { cause });
  }
}

export function createLoaderForFolder<Scenario>(
  folder: string,
  parse: Parser<Scenario>,
): ScenarioLoader<Scenario> {
  const scenarios = new Map<string, Scenario>();
  let listed: string[] | undefined;
  const ids = (): string[] => {
    listed ??= readdirSync(folder)
      .filter((file) => file.endsWith(EXTENSION))
      .map((file) => basename(file, EXTENSION))
      .sort();
    return listed;
  };
  return {
    ids,
    get(id) {
      if (!ids().includes(id)) throw new Error(`There is no scenario "${id}", only ${ids().join(', ')}.`);
      const scenario = scenarios.get(id) ?? readScenario(join(folder, id + EXTENSION), id, parse);
      scenarios.set(id, scenario);
      return scenario;
    },
  };
}

/** The files in `assets/<game>/scenarios`. */
export function createScenarioLoader<Scenario>(
  game: string,
  parse: Parser<Scenario>,
): ScenarioLoader<Scenario> {
  return createLoaderForFolder(packagePath('assets', game, 'scenarios'), parse);
}
