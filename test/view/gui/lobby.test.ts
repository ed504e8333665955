import { expect } from 'chai';
import type { Screen } from '../../../src/control/menus/screen';
import { DEGREE } from '../../../src/model/arithmetic';
import { centredIn, inset } from '../../../src/view/gui/layout/boxes';
import { Panel } from '../../../src/view/vr/panel';
import { settle } from '../../control/menus/headless-game';
import { FakeNetwork, inALobby, inAMatch } from '../../server/rooms/fake-network';
import { faultsOf, inkOf, nameOf, overlap } from './faults';
import { flatPages, PEDALS, PHONES, WINDOWS } from './windows';

const BRIEF = 'bots=2&length=1&seed=1';

describe('A full lobby on a flat screen', () => {
  let screen: Screen;
  before(async () => {
    const { network, host, code } = await inALobby(['Mei']);
    network.crowd(code, Array(13).fill('Mammoth Wheelbarrow'));
    await network.run(200);
    screen = host.game.screen;
  });

  const faultsIn = (windows: number[][], check) =>
    windows.flatMap((size) =>
      PEDALS.flatMap((pedals) =>
        [...check(flatPages(screen, size, pedals)[0])].map(
          (fault) => `${size.join('×')} ${pedals.steering}: ${fault}`,
        ),
      ),
    );

  it('shows the code and the player, and keeps its actions from every thumb', () => {
    function* check({ layout, whole }) {
      yield* faultsOf(layout, whole);
      yield* [screen.hud.invitation.code, 'Mei'].filter((text) => !layout.texts.includes(text));
      const isAction = ({ name }) => screen.actions.some((action) => action.name === name);
      for (const action of layout.targets.filter(isAction)) {
        for (const { name, kind, box } of layout.targets.filter((one) => !isAction(one)))
          if (overlap(inset(action.box, kind === 'field' ? 0 : -18), box))
            yield `${action.name} is by ${name}`;
      }
    }
    expect(faultsIn(WINDOWS, check)).to.eql([]);
  });

  it('leaves the middle to the car, and has the QR code, on a phone of the usual size', () => {
    function* check({ layout: { items }, whole }) {
      const middle = centredIn(whole, whole.width * 0.3, whole.height * 0.3);
      yield* items.filter((item) => overlap(inkOf(item), middle)).map(nameOf);
      if (!items.some(({ kind }) => kind === 'qr')) yield 'no QR code';
    }
    expect(faultsIn(PHONES.slice(-2), check)).to.eql([]);
  });
});

describe('A room at a keyboard', () => {
  it("starts on the host's R, and never on a boost", async () => {
    const { network, host, guest } = await inALobby();
    await host.type('Space', 'Enter');
    await guest.type('KeyR', 'Space');
    await network.run(200);
    expect([host.screen(), guest.screen()]).to.eql(['lobby', 'lobby']);
    await host.type('KeyR');
    await network.run(200);
    expect(guest.screen()).to.equal('countdown');
  });
});

describe("A room's cars", () => {
  it('have a bot beside their name, or else a name over them for the others', async () => {
    const { network, host, guest } = await inAMatch(['Mei', 'Bo'], 'bots=2&length=100&seed=1');
    const tagged = () =>
      host.session().lineup.flatMap(({ name, isFriend }) => (isFriend ? name : []));
    const bots = () => host.layout().items.filter(({ icon }) => icon === 'bot').length;
    expect([tagged(), bots()]).to.eql([['Bo'], 2]);
    await guest.press('pause');
    await network.run(300);
    expect([tagged(), bots()]).to.eql([[], 3]);
  });
});

describe('A room in a viewer', () => {
  async function wearer(network: FakeNetwork, query: string, vrDwell = false) {
    let panel: Panel | undefined = undefined;
    const visitor = await network.visit(query, {
      settings: { vrDwell, vrLessonSeen: true },
      panel: () => (panel && visitor.game.present().isInVr ? panel : undefined),
    });
    const { game, controls } = visitor;
    panel = new Panel(game.present, controls.head);
    game.services.vr.enter();
    await settle();
    await network.run(1100);
    game.screen.actions[0].act();
    await network.run(100);
    const look = (way: { yaw: number; pitch: number }) => Object.assign(controls.head, way);
    function click() {
      controls.pressViewerButton();
      controls.liftViewerButton();
    }
    async function take(name: string) {
      look({ yaw: 60 * DEGREE, pitch: 0 });
      await network.run(50);
      look(panel.directionOf(panel.targets.find((target) => target.name === name).box));
      if (!vrDwell) click();
      await network.run(vrDwell ? 1800 : 200);
    }
    return { ...visitor, look, click, take, words: () => panel.layout.texts.join(' | ') };
  }

  for (const [way, vrDwell] of Object.entries({ 'the button': false, dwelling: true })) {
    it(`shows its code, and takes Start and Rematch by ${way}`, async () => {
      const network = new FakeNetwork();
      const host = await wearer(network, `room=new&name=Mei&${BRIEF}`, vrDwell);
      expect(host.words()).to.contain(host.party().code);
      await host.take('start');
      expect(host.screen()).to.equal('countdown');
      await network.runUntil(() => host.screen() === 'results');
      await host.take('rematch');
      expect(host.screen()).to.equal('countdown');
    });
  }

  it('takes a press near the horizon for a boost and nothing else', async () => {
    const network = new FakeNetwork();
    const host = await wearer(network, `room=new&name=Mei&${BRIEF}`);
    const guest = await wearer(network, `room=${host.party().code}&name=Bo`);
    for (const { look, click, command, game } of [host, guest]) {
      for (let yaw = -40; yaw <= 40; yaw += 4) {
        look({ yaw: yaw * DEGREE, pitch: 5 * DEGREE });
        click();
        expect(command(game.localCars[0]).boost).to.equal(true);
      }
    }
    await network.run(200);
    expect([host.screen(), guest.screen()]).to.eql(['lobby', 'lobby']);
  });

  it('shows a watcher the standings', async () => {
    const { network, code } = await inAMatch(['Mei', 'Bo'], 'bots=2&length=100&seed=1');
    const watcher = await wearer(network, `room=${code}&as=watcher`);
    expect(watcher.words()).to.contain('Mei').and.contain('Bo').and.contain('watching');
  });
});
