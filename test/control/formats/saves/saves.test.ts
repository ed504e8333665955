import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { Saves } from '../../../../src/control/formats/saves/saves';
import { DEFAULT_SETTINGS, validSettings } from '../../../../src/control/formats/saves/settings';
import { Refusal } from '../../../../src/control/words/message';
import { verdictOn, withPartReplaced } from './refusals';

const SETTINGS = 'canyon-bumpers.settings';
const PROGRESS = 'canyon-bumpers.progress';
const FIXTURE = readFileSync('test/fixtures/saves/version-1.json', 'utf8');
const FILE = JSON.parse(FIXTURE);

/** One browser's storage. Its tabs hear of each other's writes only on `deliver`. */
class Device {
  fault?: 'storage.blocked' | 'storage.full';
  writes = 0;
  readonly texts: Record<string, string> = {};
  private readonly watchers: (() => void)[] = [];

  constructor(contents: Record<string, string | object> = {}) {
    for (const [key, value] of Object.entries(contents)) {
      this.texts[key] = typeof value === 'string' ? value : JSON.stringify(value);
    }
  }

  read(key: string) {
    if (this.fault === 'storage.blocked') throw new Refusal({ key: this.fault });
    return this.texts[key] ?? null;
  }

  write(key: string, text: string) {
    if (this.fault) throw new Refusal({ key: this.fault });
    this.texts[key] = text;
    this.writes++;
  }

  watch(listener: () => void) {
    this.watchers.push(listener);
  }

  deliver() {
    this.watchers.forEach((watcher) => watcher());
  }

  openTab() {
    const said: string[] = [];
    return Object.assign(new Saves(this, ({ key }) => said.push(key)), { said });
  }
}

describe('settings and progress', () => {
  it('start from the defaults, and a first visit stores and says nothing', () => {
    const device = new Device();
    const tab = device.openTab();
    expect(tab.settings).to.include({ language: 'auto', musicVolume: 6, mode: 'duel', bots: 5 });
    expect(tab.progress).to.deep.equal({ stars: {}, daily: {}, feats: {} });
    expect([device.writes, tab.said]).to.deep.equal([0, []]);
  });

  it('are there on the next visit, with only the best of each result', () => {
    const device = new Device();
    const tab = device.openTab();
    tab.change({ camera: 'chase' });
    [1, 3, 2].forEach((stars) => tab.awardStars('ram', stars));
    [11, 7].forEach((shove) => tab.recordFeats({ shove }));
    [900, 400].forEach((score) => tab.recordDaily('2027-01-01', score));
    const { settings, progress } = device.openTab();
    expect(settings).to.deep.equal({ ...DEFAULT_SETTINGS, camera: 'chase' });
    expect(progress).to.deep.equal({
      stars: { ram: 3 },
      daily: { '2027-01-01': 900 },
      feats: { shove: 11 },
    });
  });

  it('tell listeners of real changes only, until they stop listening', () => {
    const tab = new Device().openTab();
    let calls = 0;
    const stop = tab.onChange(() => calls++);
    tab.change({ muted: true });
    tab.change({ muted: true, musicVolume: 11 });
    tab.awardStars('ram', 2);
    tab.awardStars('ram', 1);
    stop();
    tab.change({ muted: false });
    expect(calls).to.equal(2);
  });

  it('open whole as version 1 stored them', () => {
    const tab = new Device({
      [SETTINGS]: { version: 1, ...FILE.settings },
      [PROGRESS]: { version: 1, ...FILE.progress },
    }).openTab();
    expect(tab.settings).to.include(FILE.settings);
    expect(tab.progress).to.deep.include(FILE.progress);
  });

  it('lose nothing else to one bad field', () => {
    const tab = new Device({
      [SETTINGS]: { version: 1, musicVolume: 'loud', bots: 2.5, leftHanded: true },
      [PROGRESS]: { version: 1, stars: { ram: 3, ice: 7 }, daily: 'gone' },
    }).openTab();
    expect(tab.settings).to.deep.equal({ ...DEFAULT_SETTINGS, leftHanded: true });
    expect(tab.progress).to.deep.equal({ stars: { ram: 3 }, daily: {}, feats: {} });
  });

  it('keep in storage the fields and values that a later release added', () => {
    const device = new Device({
      [SETTINGS]: { version: 1, arena: 'volcano', horn: true },
      [PROGRESS]: { version: 1, stars: { ice: 4 }, medals: [1] },
    });
    const tab = device.openTab();
    tab.change({ muted: true });
    tab.awardStars('ram', 1);
    expect(JSON.parse(device.texts[SETTINGS])).to.include({
      arena: 'volcano',
      horn: true,
      muted: true,
    });
    expect(JSON.parse(device.texts[PROGRESS])).to.deep.include({
      stars: { ice: 4, ram: 1 },
      medals: [1],
    });
  });

  for (const [kind, text] of [
    ['unreadable', '{"version":1,"stars":{"ra'],
    ['newer', '{"version":2,"stars":[3,3]}'],
  ]) {
    it(`set ${kind} data aside untouched, say so once, and go on saving`, () => {
      const device = new Device({ [SETTINGS]: text, [PROGRESS]: text });
      const tab = device.openTab();
      tab.awardStars('ram', 2);
      tab.change({ muted: true });
      const later = device.openTab();
      expect(device.texts).to.include({ [SETTINGS]: text, [PROGRESS]: text });
      expect([tab.said, later.said]).to.deep.equal([[`save.${kind}Kept`], []]);
      expect([later.progress.stars.ram, later.settings.muted]).to.deep.equal([2, true]);
    });
  }

  it('never write over what a newer release stores while this tab is open', () => {
    const device = new Device();
    const tab = device.openTab();
    tab.awardStars('ram', 2);
    device.texts[PROGRESS] = '{"version":2}';
    tab.awardStars('ice', 1);
    expect(device.texts[PROGRESS]).to.equal('{"version":2}');
    expect(device.openTab().progress.stars).to.deep.equal({ ram: 2, ice: 1 });
  });

  it("keep both tabs' stars and settings, even before they hear of each other", () => {
    const device = new Device();
    const [first, second] = [device.openTab(), device.openTab()];
    first.awardStars('ram', 3);
    first.change({ muted: true });
    second.awardStars('ram', 1);
    second.awardStars('ice', 2);
    second.change({ camera: 'chase' });
    const later = device.openTab();
    expect(later.progress.stars).to.deep.equal({ ram: 3, ice: 2 });
    expect(later.settings).to.include({ muted: true, camera: 'chase' });
  });

  it('put back stars that another tab wrote over in the same instant, then settle', () => {
    const device = new Device();
    device.openTab().awardStars('ram', 3);
    device.texts[PROGRESS] = '{"version":1,"stars":{"ice":2}}';
    device.deliver();
    expect(device.openTab().progress.stars).to.deep.equal({ ram: 3, ice: 2 });
    const { writes } = device;
    device.deliver();
    expect(device.writes).to.equal(writes);
  });

  for (const fault of ['storage.blocked', 'storage.full'] as const) {
    it(`work for the visit under ${fault}, say so once, and catch up when they can`, () => {
      const device = new Device({ [SETTINGS]: { version: 1, muted: false, paint: 4 } });
      device.fault = fault;
      const tab = device.openTab();
      tab.change({ muted: true });
      tab.awardStars('ram', 3);
      expect([tab.settings.muted, tab.progress.stars.ram, tab.said]).to.deep.equal([
        true,
        3,
        [fault],
      ]);

      device.fault = undefined;
      tab.change({ camera: 'chase' });
      const later = device.openTab();
      expect(later.settings).to.include({ muted: true, paint: 4, camera: 'chase' });
      expect(later.progress.stars).to.deep.equal({ ram: 3 });
    });
  }

  it('start, save and destroy nothing, whatever storage holds', () => {
    const stored = fc.oneof(
      fc.string(),
      fc.json(),
      fc
        .tuple(fc.nat(), fc.jsonValue())
        .map(([choice, value]) =>
          JSON.stringify(
            withPartReplaced({ version: 1, ...FILE.settings, ...FILE.progress }, choice, value),
          ),
        ),
    );
    const property = fc.property(stored, (text) => {
      const device = new Device({ [SETTINGS]: text, [PROGRESS]: text });
      const tab = device.openTab();
      tab.awardStars('ram', 2);
      expect(validSettings(tab.settings)).to.deep.equal(tab.settings);
      expect(device.openTab().progress.stars.ram).to.equal(2);
      if (!text.startsWith('{"version":1,')) expect(device.texts[PROGRESS]).to.equal(text);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('a save file', () => {
  it('of version 1 opens whole, and travels on to another device', () => {
    const [first, second] = [new Device().openTab(), new Device().openTab()];
    first.importText(`\uFEFF${FIXTURE}`);
    second.importText(first.exportText());
    expect(second.settings).to.include(FILE.settings);
    expect(second.progress).to.deep.include(FILE.progress);
    expect([...first.said, ...second.said]).to.be.empty;
  });

  it('never lowers a result', () => {
    const tab = new Device().openTab();
    tab.awardStars('thin-ice', 2);
    tab.awardStars('ram', 1);
    tab.importText(FIXTURE);
    expect(tab.progress.stars).to.deep.equal({ 'first-drive': 3, 'thin-ice': 2, ram: 1 });
  });

  it('with a bad entry gives the rest, and says so', () => {
    const tab = new Device().openTab();
    tab.importText(FIXTURE.replace('"tilt"', '"wheel"').replace('"thin-ice"', '"__proto__"'));
    expect(tab.settings).to.include({ steering: 'buttons', language: 'zh' });
    expect(tab.progress.stars).to.deep.equal({ 'first-drive': 3 });
    expect(tab.said).to.deep.equal(['save.partlyImported']);
  });

  for (const [fault, text, key] of [
    ['empty', '', 'save.notASave'],
    ['some other JSON', '{"version":1}', 'save.notASave'],
    ['cut off', FIXTURE.slice(0, -20), 'save.damaged'],
    ['hollow', '{"format":"canyon-bumpers-save","version":1}', 'save.damaged'],
    ['newer', FIXTURE.replace('"version": 1', '"version": 2'), 'save.newer'],
    ['oversized', FIXTURE.padEnd(1_000_001), 'save.tooLarge'],
  ]) {
    it(`that is ${fault} is refused, and changes nothing`, () => {
      const device = new Device();
      const tab = device.openTab();
      expect(verdictOn(() => tab.importText(text))).to.equal(key);
      expect([device.writes, tab.settings]).to.deep.equal([0, DEFAULT_SETTINGS]);
    });
  }

  it('is refused or leaves a sound save, whatever is put in it', () => {
    const property = fc.property(fc.nat(), fc.jsonValue(), (choice, value) => {
      const tab = new Device().openTab();
      verdictOn(() => tab.importText(JSON.stringify(withPartReplaced(FILE, choice, value))));
      const other = new Device().openTab();
      other.importText(tab.exportText());
      expect([other.settings, other.progress, other.said]).to.deep.equal([
        tab.settings,
        tab.progress,
        [],
      ]);
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });
});
