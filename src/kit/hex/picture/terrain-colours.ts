import { type Colour, PALETTE } from '../../render/palette.js';
import type { Terrain } from '../field.js';

/** A hex is in sight, out of sight by day, or out of sight at night. */
export type Light = 'lit' | 'fog' | 'dark';

/** Roads and streams run under the hex's name, so they are about as light as the ground. */
export interface TerrainColours {
  readonly ground: Colour;
  /** The colour of trees, rocks and roofs. */
  readonly detail: Colour;
  readonly name: Colour;
  readonly edge: Colour;
  readonly road: Colour;
  readonly verge: Colour;
  readonly water: Colour;
  readonly bank: Colour;
}

const LIT: TerrainColours = {
  ground: PALETTE.sight,
  detail: PALETTE.earth,
  name: PALETTE.sightText,
  edge: PALETTE.amberFaint,
  road: PALETTE.paper,
  verge: PALETTE.earth,
  water: PALETTE.sea,
  bank: PALETTE.river,
};

const PLAIN_IN_FOG: TerrainColours = {
  ground: PALETTE.amberFaint,
  detail: PALETTE.amberFog,
  name: PALETTE.frameLight,
  edge: PALETTE.amberFog,
  road: PALETTE.amberFaded,
  verge: PALETTE.amberFog,
  water: PALETTE.blueFaint,
  bank: PALETTE.seaFog,
};

const DARK_IN_FOG: TerrainColours = {
  ground: PALETTE.fog,
  detail: PALETTE.frameLight,
  name: PALETTE.fogText,
  edge: PALETTE.frameLight,
  road: PALETTE.earth,
  verge: PALETTE.frameLight,
  water: PALETTE.seaFog,
  bank: PALETTE.blueFaint,
};

const NIGHT: TerrainColours = {
  ...DARK_IN_FOG,

  detail: PALETTE.frame,
  edge: PALETTE.frame,
  road: PALETTE.amberFog,
};

const PLAIN: Record<Light, TerrainColours> = { lit: LIT, fog: PLAIN_IN_FOG, dark: NIGHT };

const WOODED: Record<Light, TerrainColours> = {
  lit: {
    ...LIT,
    ground: PALETTE.forest,
    detail: PALETTE.forestDark,
    name: PALETTE.ink,
    edge: PALETTE.forestDark,
  },
  fog: { ...DARK_IN_FOG, ground: PALETTE.green, detail: PALETTE.forestDark, name: PALETTE.white },
  dark: { ...NIGHT, ground: PALETTE.frameLight },
};

const WATER_IN_FOG: TerrainColours = { ...DARK_IN_FOG, ground: PALETTE.seaFog, detail: PALETTE.river };
const BLOCKED: TerrainColours = {
  ...DARK_IN_FOG,
  ground: PALETTE.frameLight,
  detail: PALETTE.ink,
  edge: PALETTE.ink,
};

export const TERRAIN_COLOURS: Record<Terrain, Record<Light, TerrainColours>> = {
  clear: PLAIN,
  open: PLAIN,
  stream: PLAIN,
  river: PLAIN,
  forest: WOODED,
  woods: WOODED,
  rough: { ...PLAIN, lit: { ...LIT, ground: PALETTE.paperShade } },
  hill: {
    ...PLAIN,
    lit: { ...LIT, ground: PALETTE.amberLight },
    fog: { ...PLAIN_IN_FOG, ground: PALETTE.amberFaded },
  },
  buildings: {
    lit: {
      ...LIT,
      ground: PALETTE.greyLight,
      detail: PALETTE.frameLight,
      name: PALETTE.frameLight,
      edge: PALETTE.grey,
    },
    fog: {
      ...PLAIN_IN_FOG,
      ground: PALETTE.grey,
      detail: PALETTE.frameLight,
      name: PALETTE.ink,
      edge: PALETTE.frameLight,
    },
    dark: NIGHT,
  },
  water: {
    lit: { ...LIT, ground: PALETTE.sea, detail: PALETTE.river, name: PALETTE.seaDeep, edge: PALETTE.river },
    fog: WATER_IN_FOG,
    dark: { ...WATER_IN_FOG, ground: PALETTE.seaDeep },
  },
  blocked: {
    lit: { ...BLOCKED, ground: PALETTE.fog },
    fog: BLOCKED,
    dark: { ...BLOCKED, ground: PALETTE.frame },
  },
};
