import type { Box } from '../../control/input/targets';
import { bottomOf, rightOf } from './layout/boxes';
import type { Ledge } from './layout/items';

type Canvas = CanvasRenderingContext2D;
type Profile = (x: number) => number;

const SKY = ['#8f7fe0', '#f39ab4', '#ffd28c'];
const MESAS = ['#e0939b', '#cf7484'];
const STRATA = ['#c9603c', '#bd5539', '#c25c3d', '#a94a3e', '#9c4342', '#853a49', '#703350'];
const SAND = { lit: '#f7bd72', lip: '#8a3535' };
const ROAD = { edge: '#7a3038', ahead: '#b9775a', behind: '#ffe9b8', dash: '#f0533a', width: 13 };
const CACTUS = { lit: '#3fae6a', shade: '#1f7a55' };
const RIVER = { water: '#2fb5c4', foam: '#c9f6f0', height: 11 };
const STEP = 12;

/** From 0 to 1, and the same every time. */
const chance = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** From -1 to 1. */
const roughness = (x: number, seed: number): number =>
  0.6 * Math.sin(x / 47 + seed * 2.1) + 0.4 * Math.sin(x / 17 + seed * 5.3);

function fillBelow(canvas: Canvas, box: Box, profile: Profile, colour: string): void {
  canvas.beginPath();
  canvas.moveTo(box.x, bottomOf(box) + 1);
  for (let x = box.x; x < rightOf(box) + STEP; x += STEP) canvas.lineTo(x, profile(x));
  canvas.lineTo(rightOf(box) + STEP, bottomOf(box) + 1);
  canvas.fillStyle = colour;
  canvas.fill();
}

function stroke(canvas: Canvas, path: Path2D, colour: string, width: number): void {
  canvas.strokeStyle = colour;
  canvas.lineWidth = width;
  canvas.stroke(path);
}

/** A low sun behind two ranks of mesas. */
function paintSky(canvas: Canvas, box: Box, horizon: number): void {
  const height = horizon - box.y;
  const sky = canvas.createLinearGradient(0, box.y, 0, horizon);
  SKY.forEach((colour, at) => sky.addColorStop(at / (SKY.length - 1), colour));
  canvas.fillStyle = sky;
  canvas.fillRect(box.x, box.y, box.width + 1, box.height);
  canvas.beginPath();
  canvas.arc(box.x + 0.52 * box.width, horizon - 0.5 * height, 0.3 * height, 0, 2 * Math.PI);
  canvas.fillStyle = '#fff1c4';
  canvas.fill();
  MESAS.forEach((colour, rank) => {
    const rise = (x: number): number =>
      Math.min(1, Math.max(0, 3.5 * Math.sin(x / (38 + 17 * rank) + 4 * rank) + 0.6));
    const top = (x: number): number => horizon - height * (0.14 + rise(x) * (0.42 - 0.17 * rank));
    fillBelow(canvas, box, top, colour);
  });
}

/** The height of a ledge's road, carried on to either side. */
function profileOf(ledge: Ledge): Profile {
  const [first, last] = [ledge[0], ledge[ledge.length - 1]];
  const slope = (last.y - first.y) / (last.x - first.x || 1);
  return (x) => first.y + slope * (x - first.x);
}

/** A shelf of sand, and the layered cliff under it, which darkens toward the next shelf. */
function paintLedge(canvas: Canvas, box: Box, ledge: Ledge, depth: number, seed: number): void {
  const road = profileOf(ledge);
  const layer = (drop: number, swell: number, at: number, colour: string): void =>
    fillBelow(canvas, box, (x) => road(x) + drop + swell * roughness(x, seed + at), colour);
  layer(-17, 3, 0, SAND.lit);
  layer(12, 2, 0.5, SAND.lip);
  STRATA.forEach((colour, at) =>
    layer(15 + ((depth - 32) * at) / STRATA.length, 2 + Math.min(at, 2), 0.5 + 0.13 * at, colour),
  );
  canvas.fillStyle = '#2a174512';
  for (let x = box.x + 40 * chance(seed); x < rightOf(box); x += 45 + 70 * chance(x + seed)) {
    const [top, width] = [road(x) + 15, 10 + 16 * chance(x)];
    canvas.fill(new Path2D(`M${x} ${top}h${width}l${0.3 * width} ${depth}h${-0.5 * width}z`));
  }
}

/** Cacti and boulders, between the stops. */
function paintRoadside(canvas: Canvas, ledge: Ledge, seed: number): void {
  for (let at = 1; at < ledge.length; at++) {
    const [from, to] = [ledge[at - 1], ledge[at]];
    const luck = chance(seed * 7 + at);
    if (Math.abs(to.x - from.x) < 112) continue;
    canvas.save();
    canvas.translate((from.x + to.x) / 2 + 10 * luck - 5, (from.y + to.y) / 2 - 12);
    canvas.scale((at % 2 ? 1 : -1) * (0.8 + 0.4 * luck), 0.8 + 0.4 * luck);
    if ((at + seed) % 3 === 0) {
      canvas.fillStyle = STRATA[3];
      canvas.fill(new Path2D('M-13 1l3-10 8-3 6 6 6-1 4 8z'));
      canvas.fillStyle = '#e08a4e';
      canvas.fill(new Path2D('M-13 1l3-10 8-3 1 13z'));
    } else {
      const cactus = new Path2D('M0 0v-27M0-8q-9 0-9-10M0-13q8 0 8-9');
      stroke(canvas, cactus, CACTUS.shade, 7);
      canvas.translate(-0.8, -0.8);
      stroke(canvas, cactus, CACTUS.lit, 4);
    }
    canvas.restore();
  }
}

/** From the left edge through the first `count` stops, with a hairpin between ledges. */
function roadThrough(box: Box, ledges: readonly Ledge[], count: number): Path2D {
  const path = new Path2D();
  const stops = ledges.flatMap((ledge, level) => ledge.map((stop) => ({ ...stop, level })));
  path.moveTo(box.x - ROAD.width, profileOf(ledges[0])(box.x));
  stops.slice(0, count).forEach(({ x, y, level }, at) => {
    const last = stops[Math.max(0, at - 1)];
    if (level === last.level) return path.lineTo(x, y);
    const room = level % 2 ? rightOf(box) - x : x - box.x;
    const bulge = x + (level % 2 ? 1 : -1) * Math.min(90, 1.33 * (room - ROAD.width));
    path.bezierCurveTo(bulge, last.y, bulge, y, x, y);
  });
  return path;
}

/** The canyon's wall from the river to the rim. The road is lit as far as the player may go. */
export function paintCanyon(canvas: Canvas, box: Box, ledges: readonly Ledge[]): void {
  const stops = ledges.flat();
  const heightOf = (ledge: Ledge): number => (ledge[0].y + ledge[ledge.length - 1].y) / 2;
  canvas.lineCap = canvas.lineJoin = 'round';
  paintSky(canvas, box, heightOf(ledges[ledges.length - 1]));
  for (let level = ledges.length - 1; level >= 0; level--) {
    const floor = level > 0 ? heightOf(ledges[level - 1]) : bottomOf(box) + 40;
    paintLedge(canvas, box, ledges[level], floor - heightOf(ledges[level]), level + 1);
    paintRoadside(canvas, ledges[level], level + 1);
  }
  const bank = (x: number): number => bottomOf(box) - RIVER.height + 2 * Math.sin(x / 19);
  fillBelow(canvas, box, bank, RIVER.foam);
  fillBelow(canvas, box, (x) => bank(x) + 2.5, RIVER.water);

  const whole = roadThrough(box, ledges, stops.length);
  const open = roadThrough(box, ledges, stops.findLastIndex(({ isReached }) => isReached) + 1);
  stroke(canvas, whole, ROAD.edge, ROAD.width + 4);
  stroke(canvas, whole, ROAD.ahead, ROAD.width);
  stroke(canvas, open, ROAD.behind, ROAD.width);
  canvas.setLineDash([6, 8]);
  stroke(canvas, open, ROAD.dash, 2.5);
}
