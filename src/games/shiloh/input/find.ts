import { uniqBy } from 'es-toolkit/array/uniqBy';
import type { Hex } from '../../../kit/hex/hex.js';
import { plainWords } from '../../../kit/typed/letters.js';
import { bestMatches } from '../../../kit/typed/names.js';
import { oncePer } from '../../../lib/memo.js';
import { findMiddleUnit } from '../rules/movement/slots.js';
import type { Counter, ShilohView } from '../rules/view/types.js';
import { countersOf, listHigher } from './commands.js';
import { listFeatures } from './features.js';
import { splitLabel } from './labels.js';
import { matchTitles } from './parts.js';

/** Something that the viewer knows by name. */
export interface Findable {
  readonly name: string;
  /** A unit's name in history. */
  readonly title?: string;
  readonly isOwn: boolean;
  /** Null for a fallen leader. A brigade that has yet to arrive has its entry. */
  readonly hex: Hex | null;
  readonly units: readonly Counter[];
  /** Where a road or stream runs. */
  readonly course?: string;
}

/** Gives what is sought by text such as `find Cleburne` or `where is Cleburne?`. Null for any other text. */
export function readFind(typed: string): string | null {
  const sought = /^(?:find|locate|where(?: is| are|['’]?s))\b([^;\n]*)$/i.exec(typed.trim())?.[1];
  return sought?.replace(/\?$/, '').trim() ?? null;
}

/** It is made from a view alone, so it holds nothing that the fog hides. Of two with one name, the first counts. */
export const listFindable = oncePer((view: ShilohView): Findable[] => {
  const { units, leaders, awaited, casualties, setting } = view;
  const brigades = [...new Set(units.flatMap(({ command }) => command ?? []))].sort().map((name) => {
    const members = units.filter(({ command }) => command === name);
    return {
      name,
      isOwn: members.some(({ own }) => own),
      hex: findMiddleUnit(members)?.hex ?? null,
      units: members,
    };
  });
  const singles = units.flatMap((unit) => {
    const { name, title, own, hex } = unit;
    return name === null ? [] : { name, title, isOwn: own !== null, hex, units: [unit] };
  });
  return uniqBy(
    [
      ...brigades,
      ...leaders.flatMap(({ name, own, hex }) =>
        name === null ? [] : { name, isOwn: own !== null, hex, units: [] },
      ),
      ...listHigher(view).map(({ name, hex }) => ({ name, isOwn: true, hex, units: countersOf(view, name) })),
      ...Object.entries(setting.field.places).map(([hex, name]) => ({ name, isOwn: false, hex, units: [] })),
      ...listFeatures(setting.field).map(({ name, middle, course }) => ({
        name,
        course,
        isOwn: false,
        hex: middle,
        units: [],
      })),
      ...awaited.map(({ name, hex }) => ({ name, isOwn: true, hex, units: [] })),
      ...casualties.map(({ name, side }) => ({ name, isOwn: side === view.viewer, hex: null, units: [] })),
      ...singles.sort((one, other) => (one.name < other.name ? -1 : 1)),
    ],
    ({ name }) => name,
  );
});

/** Lists what fits best. A brigade stands for its own units, where they fit as well as it does. */
export function findByName(view: ShilohView, typed: string): Findable[] {
  const all = listFindable(view);
  const exact = all.find(({ name }) => name === typed);
  if (exact) return [exact];
  const sought = typed.replace(/^\s*(?:the|general|gen\.?)\s+|\s+brigade\s*$/gi, '');
  const [tag = '', number] = splitLabel(view.units, sought);
  const choices = all.map((value) => ({ value, names: [value.name, ...(value.title ? [value.title] : [])] }));
  const words = plainWords(sought);
  const titled = matchTitles(view.units, words);
  const fits =
    [
      all.filter(({ name }) => name.toLowerCase() === `${tag} ${number}`),
      bestMatches(sought, choices).map(({ value }) => value),
      bestMatches(tag, choices).flatMap(({ value }) =>
        all.filter(({ name }) => name === `${value.name} ${number}`),
      ),
      all.filter(
        ({ name }) => titled.length === words.length && titled.units.some((unit) => unit.name === name),
      ),
    ].find(({ length }) => length > 0) ?? [];
  return fits.filter(({ name }) => !fits.some((other) => name.startsWith(`${other.name} `)));
}

/** Lists the names in which each typed word begins some word. */
export function suggestNames(view: ShilohView, typed: string): string[] {
  const words = plainWords(typed);
  const fits = (name: string): boolean => {
    const parts = plainWords(name);
    return words.every((word) => parts.some((part) => part.startsWith(word)));
  };
  return listFindable(view).flatMap(
    ({ name, title }) => [name, ...(title && words.length > 0 ? [title] : [])].find(fits) ?? [],
  );
}
