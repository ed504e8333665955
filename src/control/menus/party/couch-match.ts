import { signal } from '@preact/signals-core';
import { clamp } from '../../../model/arithmetic';
import { MAX_CARS } from '../../../model/setup';
import type { Settings } from '../../formats/saves/settings';
import type { Player } from '../../session/plan';
import type { Matchmaker } from '../match/matchmaker';
import { chosenSketch, linkedSketch, LOCAL_PARTY, type Sketch } from '../match/plans';
import type { Profile } from '../profile';
import type { ScreenStack } from '../screen-stack';
import type { Venue } from '../venue';
import type { Couch } from './couch';

interface CouchMatchNeeds {
  screens: ScreenStack;
  profile: Profile;
  venue: Venue;
  matches: Matchmaker;
  couch: Couch;
}

/** The match that the couch plays on this device. Its choices last a visit, and are never saved. */
export class CouchMatch {
  private readonly choice = signal<Partial<Settings>>(LOCAL_PARTY);
  /** Undefined while the bots fill up. */
  private readonly bots = signal<number>();
  private length: number | undefined;

  constructor(
    private readonly needs: CouchMatchNeeds,
    /** The link asks for two players at the keyboard. */
    readonly isLinked: boolean,
  ) {
    if (!isLinked) return;
    const { profile, couch } = needs;
    const { mode, arena, difficulty, pickups, body, length } = linkedSketch(profile);
    const { name, bots } = profile.asked;
    this.choice.value = { ...LOCAL_PARTY, mode, arena, difficulty, pickups };
    this.bots.value = bots;
    this.length = length;
    couch.join('wasd', { body, isReady: true, ...(name && { name }) });
    couch.join('arrows', { body, isReady: true });
  }

  get settings(): Settings {
    return { ...this.needs.profile.settings, ...this.choice.value };
  }

  get sketch(): Sketch {
    const sketch = chosenSketch(this.settings);
    const people = Math.max(1, this.players.length);
    const bots = this.bots.value ?? sketch.bots + 1 - people;
    return {
      ...sketch,
      length: this.length,
      bots: clamp(bots, people > 1 ? 0 : 1, MAX_CARS - people),
    };
  }

  get players(): Player[] {
    return this.needs.couch.people
      .filter(({ device }) => device !== undefined)
      .map(({ id, name, body, paint }, car) => ({
        name,
        body,
        paint,
        car,
        driver: 'local',
        person: id,
        sharesScreen: true,
      }));
  }

  change(patch: Partial<Settings>): void {
    // A length is in one mode's units.
    if (patch.mode && patch.mode !== this.settings.mode) this.length = undefined;
    this.choice.value = { ...this.choice.value, ...patch };
    void this.needs.venue.visit(this.sketch.arena);
  }

  addBots(count: number): void {
    this.bots.value = this.sketch.bots + count;
  }

  /** Goes back to where people join and pick, from wherever the players are. */
  readonly gather = (): void => {
    const { matches, screens } = this.needs;
    matches.quit();
    screens.open({ to: 'friends' });
    screens.open({ to: 'couch' });
  };

  readonly start = async (): Promise<void> => {
    const { couch, matches, screens } = this.needs;
    for (const person of couch.people) if (person.device === undefined) couch.leave(person);
    if (couch.people.length > 0) await matches.start(this.sketch, { kind: 'free' }, this.players);
    else if (!screens.current.gathers) this.gather();
  };
}
