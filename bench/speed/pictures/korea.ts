import { type MapContent, ZOOMS } from '../../../src/games/korea/picture/content.js';
import { frameAction } from '../../../src/games/korea/picture/framing.js';
import { mapPicture } from '../../../src/games/korea/picture/index.js';
import { squareAt } from '../../../src/games/korea/rules/map.js';
import type { Picture } from '../../../src/kit/render/picture.js';
import { type Figure, judged, largest, median, noted } from '../figure.js';
import { baselinePictureMs } from './baseline.js';
import { crowdedContent } from './korea-content.js';

const VIEWS = 25;
const WARM_UPS = 5;
const NORTHERNMOST_FRONT = 30;

interface Sample {
  readonly content: MapContent;
  readonly centre: number;
}

/** Each has a front of its own, with the camera somewhere along it. */
function samples(): Sample[] {
  return Array.from({ length: WARM_UPS + VIEWS }, (_, index) => {
    const front = NORTHERNMOST_FRONT + 2 * ((index * 7) % (WARM_UPS + VIEWS));
    return { content: crowdedContent(front), centre: squareAt(90 + ((index * 5) % 16), front) };
  });
}

/** From a sheet to the bytes of a PNG, against the plain baseline. No position or centre is drawn twice at one zoom. */
export function measureKorea(): Figure[] {
  const [all, baselineMs] = [samples(), baselinePictureMs()];
  const measure = (name: string, draw: (sample: Sample) => Picture): Figure[] => {
    const times = all
      .map((sample) => {
        const began = performance.now();
        draw(sample).png;
        return performance.now() - began;
      })
      .slice(WARM_UPS);
    return [
      judged(
        noted(`Korea ${name}: median, over the baseline`, median(times) / baselineMs, '×'),
        'at most',
        1,
      ),
      noted(`Korea ${name}: median`, median(times), 'ms'),
      noted(`Korea ${name}: slowest`, largest(times), 'ms'),
    ];
  };
  return [
    noted('Plain baseline Assault picture', baselineMs, 'ms'),
    ...ZOOMS.flatMap((zoom) =>
      measure(`zoom ${zoom}`, ({ content, centre }) => mapPicture(content, { centre, zoom })),
    ),
    ...measure('public map', ({ content }) => mapPicture(content, frameAction(content))),
  ];
}
