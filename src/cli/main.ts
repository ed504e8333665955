import metadata from '../../package.json';

type Command = (args: string[]) => unknown;

const USAGE = `Usage: canyon-bumpers [--port N] [options]   serve the game and host rooms
       canyon-bumpers simulate [options]     play matches without a screen
       canyon-bumpers check FILE [--json]    read a car model as the game does

  --port N       the http port (default: the first free one from 8080; 0: any)
  --local        serve this computer only, with no address for phones
  --no-rooms     serve the game alone, with no rooms for friends
  --max-rooms N  the most rooms that this process hosts (default: 100)
  --proxies N    trust the X-Forwarded-* headers of N proxies in front (default: 0)
  --redis URL --public-address HOST:PORT[/PATH]
                 be one of several processes that share their rooms
  --version      print the version
  --help         print this; after a command, print that command's options`;

// Each command loads only what it needs.
const COMMANDS = new Map<string, () => Promise<Command>>([
  [
    'simulate',
    async () => (await import(/* webpackChunkName: 'simulate' */ './simulate')).simulate,
  ],
  ['check', async () => (await import(/* webpackChunkName: 'check' */ './check')).check],
]);

async function run(args: string[]): Promise<unknown> {
  const [name, ...rest] = args;
  const load = COMMANDS.get(name);
  if (load) return (await load())(rest);
  if (name && !name.startsWith('-')) {
    throw new Error(`There is no command "${name}". Try ${[...COMMANDS.keys()].join(' or ')}.`);
  }
  if (args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  if (args.includes('--version') || args.includes('-v')) return console.log(metadata.version);
  return (await import(/* webpackChunkName: 'serve' */ '../server/serve')).serve(args);
}

function refuse(error: unknown): never {
  const cause = error instanceof Error ? error.message : String(error);
  console.error(`canyon-bumpers: ${cause.replace(/\s*[\r\n]\s*/g, ' ')}`);
  process.exit(1);
}

process.on('uncaughtException', refuse);
// A reader such as `head` may stop listening early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : refuse(error),
);
run(process.argv.slice(2)).catch(refuse);
