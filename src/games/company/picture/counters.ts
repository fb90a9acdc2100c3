import type { Hex } from '../../../kit/hex/hex.js';
import { drawBreastworks } from '../../../kit/hex/picture/features.js';
import type { Layout } from '../../../kit/hex/picture/layout.js';
import { drawLabel, drawPlate, type Morale, tokenSprite } from '../../../kit/hex/picture/plate.js';
import { AMBER, BLUE, faded, NEUTRAL, type SideColours } from '../../../kit/hex/picture/side-colours.js';
import { drawLeaderStar, drawSupplyPin, type Supply, worstSupply } from '../../../kit/hex/picture/symbols.js';
import type { Colour } from '../../../kit/render/palette.js';
import type { Sheet, Sprite } from '../../../kit/render/sprites.js';
import { type Box, drawAt, type Pen, type Size, shifted } from '../../../kit/render/surface.js';
import { HQ, type Kind, opposite, type Side, sectionName } from '../rules/troops.js';
import type { CompanyView, PlatoonView, SectionView } from '../rules/view.js';
import { drawGunner, drawSoldier, drawTank, drawTruck } from './symbols.js';

export const SIDE_COLOURS: Record<Side, SideColours> = { attacker: BLUE, defender: AMBER };

export function sideColoursOf(side: Side | null | undefined): SideColours {
  return side ? SIDE_COLOURS[side] : NEUTRAL;
}

const FIGURES = { rifle: drawSoldier, support: drawGunner, tank: drawTank, truck: drawTruck };
type Figure = keyof typeof FIGURES;

export interface CounterLook {
  readonly sideColours: SideColours;
  /** An enemy or a truck has an empty label. */
  readonly label: string;
  /** Each stand has one figure. */
  readonly figures: readonly Figure[];
  readonly morale?: Morale;
  readonly supply?: Supply;
  readonly hasOfficer?: boolean;
  readonly isDugIn?: boolean;
  readonly isStale?: boolean;
}

export interface Piece {
  readonly hex: Hex;
  readonly look: CounterLook;
}

/** Two sections share a hex as slim counters, one above the other. */
const SHAPES = {
  full: { width: 18, height: 18 },
  slim: { width: 21.5, height: 10.5 },
} satisfies Record<string, Size>;
export type Shape = keyof typeof SHAPES;

function figureBoxOf(shape: Shape, hasLabel: boolean): Box {
  const { width, height } = SHAPES[shape];
  const [left, top] = [-width / 2, -height / 2];
  if (!hasLabel) return { x: left, y: top, width, height };
  return shape === 'full'
    ? { x: left, y: -0.6, width, height: height / 2 + 0.6 }
    : { x: 0.6, y: top, width: width / 2 - 0.6, height };
}

function drawFigures(pen: Pen, figures: readonly Figure[], figureBox: Box, colour: Colour): void {
  const zoom = Math.min(1.45, figureBox.height / 9.8, figureBox.width / 11);
  const spacing = Math.min(6.4, figureBox.width / 2.2 / zoom);
  drawAt(
    pen,
    { x: figureBox.x + figureBox.width / 2, y: figureBox.y + figureBox.height / 2 - 0.1 },
    zoom,
    () => {
      for (const [index, figure] of figures.entries()) {
        drawAt(pen, { x: (index - (figures.length - 1) / 2) * spacing, y: 0 }, 1, () =>
          FIGURES[figure](pen, colour),
        );
      }
    },
  );
}

function drawCounter(pen: Pen, look: CounterLook, shape: Shape): void {
  const { sideColours, label, morale = 'steady', supply = 'full', isStale = false } = look;
  const [right, bottom] = [SHAPES[shape].width / 2, SHAPES[shape].height / 2];
  const figureBox = figureBoxOf(shape, label !== '');
  if (look.isDugIn) {
    const [side, floor] = [right + 0.7, bottom + 0.9];
    drawBreastworks(
      pen,
      [
        [-side, -bottom / 3],
        [-side, floor],
        [side, floor],
        [side, -bottom / 3],
      ],
      1,
    );
  }
  drawFigures(
    pen,
    look.figures,
    figureBox,
    drawPlate(pen, { ...SHAPES[shape], sideColours, morale, isDashed: isStale }, figureBox),
  );
  if (label)
    drawLabel(
      pen,
      label,
      shape === 'full' ? { x: 0, y: -4.6 } : { x: -4.7, y: 0 },
      8.5,
      sideColours.symbol,
      shape === 'full' ? 14 : 9.8,
    );
  if (look.hasOfficer) drawLeaderStar(pen, { x: 0.4 - right, y: -bottom }, 3.4);
  drawSupplyPin(pen, { x: right, y: -bottom + 0.5 }, supply);
}

export function counterSprite(look: CounterLook, zoom: number, shape: Shape = 'full'): Sprite {
  const key = `company ${shape} ${JSON.stringify({ ...look, sideColours: look.sideColours.name })}`;
  return tokenSprite(key, zoom, (pen) => drawCounter(pen, look, shape));
}

function figuresOf(kind: Kind, stands: number): Figure[] {
  return Array.from({ length: stands }, () => (kind === 'infantry' ? 'rifle' : kind));
}

function labelOf(id: string, kind: Kind): string {
  return kind === 'truck' ? '' : sectionName(id);
}

function counterLookOf(side: Side, { status }: PlatoonView, section: SectionView): CounterLook {
  const { id, kind, stands, isShaken, hasOfficer, isDugIn } = section;
  const morale = isShaken ? 'shaken' : 'steady';
  return {
    sideColours: SIDE_COLOURS[side],
    label: labelOf(id, kind),
    figures: stands.map(({ weapon }) =>
      kind !== 'infantry' ? kind : weapon === 'support' ? weapon : 'rifle',
    ),
    morale: status === 'broken' ? 'broken' : morale,
    supply: worstSupply(stands.map(({ ammunition }) => ammunition)),
    hasOfficer: hasOfficer && id !== HQ,
    isDugIn,
  };
}

/** With a platoon picked, the rest of its side fades. */
export function listPieces({ forces, contacts }: CompanyView, picked: PlatoonView | null = null): Piece[] {
  const sideColoursFor = (side: Side, platoon?: PlatoonView): SideColours =>
    picked && platoon !== picked ? faded(SIDE_COLOURS[side]) : SIDE_COLOURS[side];
  return forces.flatMap(({ side, platoons, friends }) => [
    ...platoons.flatMap((platoon) =>
      platoon.sections.flatMap((section) =>
        section.hex
          ? {
              hex: section.hex,
              look: { ...counterLookOf(side, platoon, section), sideColours: sideColoursFor(side, platoon) },
            }
          : [],
      ),
    ),
    ...friends.map(({ id, kind, hex, stands }) => ({
      hex,
      look: { sideColours: sideColoursFor(side), label: labelOf(id, kind), figures: figuresOf(kind, stands) },
    })),
    ...(forces.length > 1 ? [] : contacts).map(({ hex, kind, stands, isStale }) => {
      const sideColours = SIDE_COLOURS[opposite(side)];
      return {
        hex,
        look: {
          sideColours: isStale ? faded(sideColours) : sideColours,
          label: '',
          figures: figuresOf(kind, stands),
          isStale,
        },
      };
    }),
  ]);
}

/** Leaves off the pins, so that arrows stand out. If `inFront` is given, a piece in any other hex fades. */
export function asBackground({ hex, look }: Piece, inFront?: ReadonlySet<Hex>): Piece {
  const isFaded = inFront?.has(hex) === false && !look.isStale;
  const sideColours = isFaded ? faded(look.sideColours) : look.sideColours;
  return { hex, look: { ...look, sideColours, supply: 'full', hasOfficer: false } };
}

/** Most sections run low in a fight, and a pin on each would crowd it. */
export function withoutLowSupply({ hex, look }: Piece): Piece {
  return { hex, look: look.supply === 'low' ? { ...look, supply: 'full' } : look };
}

/** Stale contacts can put more counters in a hex than it holds, so they overlap. */
export function stampPieces(sheet: Sheet, layout: Layout, pieces: readonly Piece[]): void {
  const zoom = layout.counterZoom;
  for (const piece of pieces) {
    const stack = pieces.filter(({ hex }) => hex === piece.hex);
    const down =
      stack.length > 1
        ? (stack.indexOf(piece) / (stack.length - 1) - 1 / 2) * (SHAPES.slim.height + 0.6) * zoom
        : 0;
    sheet.stamp(
      counterSprite(piece.look, zoom, stack.length > 1 ? 'slim' : 'full'),
      shifted(layout.centreOf(piece.hex), 0, down),
    );
  }
}
