import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/formats/cars/model-data';
import type { Picture } from '../../control/session/picture';
import { ARENAS } from '../../model/arenas';
import type { MatchEvent } from '../../model/events';
import { surveying } from '../../model/layout/surveying';
import type { ArenaId } from '../../model/setup';
import { linearColour } from '../shading/colour';
import type { Lighting } from '../shading/lighting';
import { whilePending } from '../shading/pending';
import type { ShadedModel } from '../shading/shaded-model';
import { inTurns } from '../shading/turns';
import { Canyon } from './canyon';
import { standsOnFrame } from './deck-shape';
import { loadLife } from './life';
import { AMBIENCES } from './ambiences';
import { createPlatformUniforms, Platform, type PlatformUniforms } from './platform';
import { Scenery } from './scenery';

type Uniforms = PlatformUniforms & { motes: number[] };

/** What is loaded for one arena alone. */
interface Venue {
  id: ArenaId;
  platform: Platform;
  scenery: Scenery;
}

interface Load {
  id: ArenaId;
  venue: Promise<Venue>;
}

/** Everything but the cars: the canyon, the sky, and one arena's platform at a time. */
export class World {
  private shown?: Venue;
  private prepared?: Load;
  /** What `showArena` was last asked for, until it is there. */
  private awaited?: Load;
  private maySharpen = false;
  private reducedMotion = false;

  private constructor(
    private readonly lighting: Lighting,
    private readonly uniforms: Uniforms,
    private readonly canyon: Canyon,
    private readonly life: ShadedModel,
    private readonly loadVenue: (id: ArenaId) => Promise<Venue>,
  ) {}

  static async load(
    scene: Scene,
    assets: Assets,
    lighting: Lighting,
    arena: ArenaId,
  ): Promise<World> {
    const uniforms = { ...createPlatformUniforms(), motes: [0, 0, 0, 0] };
    const loadPlatform = async (id: ArenaId): Promise<Platform> => {
      // The platform asks the rules where there is deck, and so will the first match.
      const [model] = await Promise.all([assets.model(`arenas/${id}.obj`), inTurns(surveying(id))]);
      return Platform.create(scene, lighting, id, model, uniforms);
    };
    const loadVenue = (id: ArenaId): Promise<Venue> =>
      whilePending(
        scene,
        assembleVenue(id, loadPlatform(id), Scenery.load(scene, assets, ARENAS[id].theme.sky)),
      );
    const [canyon, life, venue] = await Promise.all([
      Canyon.load(scene, assets, lighting),
      loadLife(scene, assets, lighting, uniforms),
      loadVenue(arena),
    ]);
    const world = new World(lighting, uniforms, canyon, life, loadVenue);
    world.swapIn(venue);
    return world;
  }

  /** The old arena stays until the new one is ready, and also if it fails to load. */
  async showArena(id: ArenaId): Promise<void> {
    if (id !== this.awaited?.id) {
      this.awaited?.venue.then(disposeOf, () => undefined);
      this.awaited = id === this.shown?.id ? undefined : this.takeOrLoad(id);
    }
    const { awaited } = this;
    try {
      const venue = await awaited?.venue;
      if (venue && awaited === this.awaited) this.swapIn(venue);
    } finally {
      if (awaited === this.awaited) this.awaited = undefined;
    }
    // It also tries again for a sky that failed.
    if (this.maySharpen) void this.sharpen();
  }

  /** Fetches the full-size sky. The first arena's waits for this call, so that play comes first. */
  async sharpen(): Promise<void> {
    this.maySharpen = true;
    await this.shown?.scenery.sharpen();
  }

  /** Keeps one arena ready out of sight. After a failure, `showArena` asks for it afresh. */
  async prepareArena(id: ArenaId): Promise<void> {
    if (id === this.shown?.id) return;
    if (id !== this.prepared?.id) {
      this.prepared?.venue.then(disposeOf, () => undefined);
      const prepared = (this.prepared = { id, venue: this.loadVenue(id) });
      prepared.venue.catch(() => {
        if (this.prepared === prepared) this.prepared = undefined;
      });
    }
    await (await this.prepared.venue).scenery.sharpen();
  }

  /** `ambientSeconds` moves what is no part of the match: birds, flags and lamps. */
  draw(picture: Picture, ambientSeconds: number): void {
    const { edge, clock } = this.uniforms;
    edge[0] = picture.arena.radius;
    edge[1] = picture.arena.safeRadius;
    clock[0] = ambientSeconds;
    clock[1] = picture.seconds;
    this.shown?.platform.draw(picture, !this.reducedMotion);
  }

  /** `seconds` is when it happened, on the clock of `Picture.seconds`. */
  react(event: MatchEvent, seconds: number): void {
    this.shown?.platform.react(event, seconds);
  }

  setDetail(level: 'low' | 'high'): void {
    this.life.mesh.setEnabled(level === 'high');
  }

  /** Stops lamps and warnings from blinking, and bumpers from flashing. */
  setReducedMotion(on: boolean): void {
    this.reducedMotion = on;
    this.uniforms.clock[2] = on ? 0 : 1;
  }

  private takeOrLoad(id: ArenaId): Load {
    const { prepared } = this;
    if (id !== prepared?.id) return { id, venue: this.loadVenue(id) };
    this.prepared = undefined;
    return prepared;
  }

  private swapIn(venue: Venue): void {
    if (this.shown) disposeOf(this.shown);
    this.shown = venue;
    venue.platform.show(venue.scenery.strata);

    const layout = ARENAS[venue.id];
    const { sky, neon, motes } = layout.theme;
    const { light, airGlow } = AMBIENCES[sky];
    this.lighting.set(light);
    this.canyon.dress(venue.scenery, airGlow);
    this.canyon.showPillar(standsOnFrame(layout));
    this.uniforms.edge.splice(2, 2, layout.holeRadius, neon);
    this.uniforms.motes.splice(0, 4, ...linearColour(motes.colour), motes.rise);
  }
}

/** If either half fails to load, the other is not left behind. */
async function assembleVenue(
  id: ArenaId,
  platform: Promise<Platform>,
  scenery: Promise<Scenery>,
): Promise<Venue> {
  const halves = await Promise.allSettled([platform, scenery]);
  if (halves.some((half) => half.status === 'rejected')) {
    for (const half of halves) if (half.status === 'fulfilled') half.value.dispose();
  }
  return { id, platform: await platform, scenery: await scenery };
}

function disposeOf({ platform, scenery }: Venue): void {
  platform.dispose();
  scenery.dispose();
}
