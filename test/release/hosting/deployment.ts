import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { listenOn } from '../../../src/server/ports';
import { ROOT } from '../../browser/support/site';
import { until } from '../../server/hosting/players';

const LOOPBACK = '127.0.0.1';
const MANUAL = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8');
const [ONE_SITE, UPSTREAM, LOCATIONS] = [...MANUAL.matchAll(/```nginx\n([^`]+)```/g)].map(
  ([, text]) => text,
);
const [ONE_COMMAND, ...COMMANDS] = MANUAL.match(/(?<=^canyon-bumpers ).*/gm)!;
const SEVERAL_SITE = ONE_SITE.replace(/upstream bumpers {[^}]*}/, UPSTREAM).replace(
  /location \/ {[^}]*}/,
  LOCATIONS,
);

async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer());
  const ports = await Promise.all(servers.map((server) => listenOn(server, LOOPBACK, 0)));
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

async function isListening(port: number) {
  const socket = connect(port, LOOPBACK);
  const isOpen = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return isOpen;
}

export const hasExited = ({ exitCode, signalCode }: ChildProcess) =>
  exitCode !== null || signalCode !== null;

/** What docs/hosting.md describes, word for word but for its ports, host name and certificate. */
export class Deployment {
  url!: string;
  redis!: ChildProcess;
  /** All that the game's processes have written to stderr. */
  complaints = '';
  readonly games: { process: ChildProcess; url: string }[] = [];
  private readonly folder = mkdtempSync(join(tmpdir(), 'bumpers-'));
  private readonly processes: ChildProcess[] = [];
  private redisPort = 0;

  get redisUrl() {
    return `redis://${LOOPBACK}:${this.redisPort}`;
  }

  async start(kind: 'one' | 'several') {
    const [front, redisPort, ...ports] = await freePorts(4);
    const standIns: Record<string, string | number> = {
      'listen 443': `listen ${LOOPBACK}:${front}`,
      'game.example.com:443': `${LOOPBACK}:${front}`,
      '/etc/ssl/bumpers': this.folder,
      6379: redisPort,
      8081: ports[0],
      8082: ports[1],
    };
    const pattern = new RegExp(Object.keys(standIns).join('|'), 'g');
    const here = (text: string) => text.replace(pattern, (found) => String(standIns[found]));
    this.url = `https://${LOOPBACK}:${front}/`;
    this.redisPort = redisPort;

    if (kind === 'several') await this.startRedis();
    for (const [at, command] of (kind === 'one' ? [ONE_COMMAND] : COMMANDS).entries()) {
      const args = [join(ROOT, 'build/cli.js'), ...here(command).split(' ')];
      const game = await this.launch(process.execPath, args, ports[at]);
      game.stderr!.on('data', (text) => (this.complaints += text));
      this.games.push({ process: game, url: `http://${LOOPBACK}:${ports[at]}/` });
    }
    await this.startNginx(here(kind === 'one' ? ONE_SITE : SEVERAL_SITE), front);
  }

  async startRedis() {
    const args = ['--bind', LOOPBACK, '--port', String(this.redisPort), '--save', ''];
    this.redis = await this.launch('redis-server', args, this.redisPort);
  }

  async stop() {
    for (const child of this.processes) child.kill('SIGKILL');
    await until(() => this.processes.every(hasExited));
    rmSync(this.folder, { recursive: true });
  }

  private async startNginx(site: string, port: number) {
    const { cert, private: key } = await generate(undefined, {
      keyType: 'ec',
      algorithm: 'sha256',
    });
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (name) => `${name}_temp_path ${name};`,
    );
    const files = {
      'fullchain.pem': cert,
      'privkey.pem': key,
      'nginx.conf': `daemon off; master_process off; pid nginx.pid; events {}
        http { access_log off; ${temporary.join(' ')} ${site} }`,
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.folder, name), text);
    await this.launch('nginx', ['-p', this.folder, '-c', 'nginx.conf', '-e', 'stderr'], port);
  }

  private async launch(program: string, args: string[], port: number) {
    const child = spawn(program, args, { cwd: this.folder, stdio: ['ignore', 'ignore', 'pipe'] });
    await once(child, 'spawn');
    let said = '';
    child.stderr.on('data', (text) => (said += text));
    this.processes.push(child);
    await until(() => hasExited(child) || isListening(port));
    if (hasExited(child)) throw new Error(`${program} did not start: ${said}`);
    return child;
  }
}
