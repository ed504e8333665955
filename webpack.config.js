import { join, resolve } from 'node:path';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack from 'webpack';
import { LicencesPlugin } from './tools/build/licences-plugin.js';
import { PruneBabylonPlugin } from './tools/build/prune-babylon-plugin.js';
import { roomServerUrl } from './tools/build/room-server-url.js';
import { UnusedMethodsPlugin } from './tools/build/unused-methods-plugin.js';

const ROOT = import.meta.dirname;
const SERVICE_WORKER = 'service-worker.js';
/** What only rooms need, and a pad's page. Solo play never fetches them. */
const ROOMS_CHUNK = /^(rooms-|pad$)/;
const fromRoot = (path) => join(ROOT, path);

/** What the page and the command line share. Each `name` has its own cache. */
function base(name) {
  const debug = name === 'debug';
  return {
    name,
    context: ROOT,
    mode: debug ? 'development' : 'production',
    cache: {
      type: 'filesystem',
      name,
      cacheDirectory: fromRoot('.cache/webpack'),
      buildDependencies: { config: [import.meta.filename] },
    },
    resolve: { extensions: ['.ts', '.js'] },
    module: {
      rules: [
        {
          test: /\.ts$/,
          loader: 'ts-loader',
          options: { transpileOnly: true, configFile: fromRoot('tsconfig.json') },
        },
        { test: /\.(glsl|css)$/, type: 'asset/source' },
        // A pad gets its own copy of what it shares with the game, so that each has only what it uses.
        { test: /open-pad\.ts$/, layer: 'pad' },
        { issuerLayer: 'pad', include: fromRoot('src'), sideEffects: false },
        {
          issuerLayer: 'pad',
          test: fromRoot('src/control/words/table.ts'),
          enforce: 'post',
          loader: fromRoot('tools/build/used-words-loader.js'),
          options: { entry: fromRoot('src/page/open-pad.ts') },
        },
        {
          // As files, these few lines each would cost a round trip.
          test: /\.mtl$/,
          type: 'asset/inline',
          generator: { dataUrl: (text) => `data:,${encodeURIComponent(text)}` },
        },
        { test: /\.(obj|png|jpg|webp|svg|woff2|ogg|mp3)$/, type: 'asset/resource' },
        {
          test: /noto-sans-sc.*\.woff2$/,
          loader: fromRoot('tools/build/font-subset-loader.js'),
          options: {
            textFolders: [fromRoot('src/control/words'), fromRoot('src/model/arena-files')],
          },
        },
      ],
    },
    plugins: [
      new webpack.DefinePlugin({
        DEBUG: debug,
        HAS_SERVICE_WORKER: name === 'release',
        ROOM_SERVER_URL: JSON.stringify(roomServerUrl()),
      }),
      !debug && new PruneBabylonPlugin(),
    ],
    performance: false,
    stats: 'errors-warnings',
  };
}

/** The rooms' libraries stay in the rooms' own chunks, where their names give them away. */
const SPLIT_CHUNKS = {
  chunks: (chunk) => !chunk.canBeInitial() && !ROOMS_CHUNK.test(chunk.name ?? ''),
};

/** A page that works from any sub-path, left readable. The browser tests bundle theirs with it. */
export function page({ name, entry, out, html, copy }) {
  const config = base(name);
  return {
    ...config,
    entry,
    output: {
      path: resolve(out),
      filename: 'assets/[name].[contenthash:8].js',
      assetModuleFilename: 'assets/[name].[contenthash:8][ext]',
      copy,
      clean: true,
    },
    optimization: {
      minimize: false,
      concatenateModules: false,
      realContentHash: false,
      splitChunks: SPLIT_CHUNKS,
    },
    plugins: [...config.plugins, new HtmlWebpackPlugin(html)],
  };
}

const GAME = {
  entry: './src/main.ts',
  html: { template: 'index.html', roomServerUrl: roomServerUrl() },
  copy: 'assets/brand/app',
};

async function release(out) {
  // Imported late: it takes a second to load, which the other builds need not spend.
  const { InjectManifest } = await import('workbox-webpack-plugin');
  const config = page({ ...GAME, name: 'release', out });
  return {
    ...config,
    optimization: {
      splitChunks: SPLIT_CHUNKS,
      minimizer: [
        // esbuild is quicker, but leaves a tenth more, such as a library's unused functions.
        new MinimizerPlugin({
          extractComments: false,
          minify: {
            implementation: MinimizerPlugin.terserMinify,
            // A function that is written into its caller would be made anew at each call.
            options: { compress: { reduce_funcs: false } },
          },
        }),
        new MinimizerPlugin({
          test: /\.(js|html|obj|svg|txt)$/,
          // Workbox fills in its list of files later than this would compress it.
          exclude: SERVICE_WORKER,
          minify: [],
          generate: {
            brotli: {
              implementation: MinimizerPlugin.compress,
              options: { algorithm: 'brotliCompress' },
              type: 'asset',
              filename: '[path][base].br',
            },
          },
        }),
      ],
    },
    plugins: [
      ...config.plugins,
      new UnusedMethodsPlugin(),
      new LicencesPlugin(),
      new InjectManifest({
        swSrc: './src/io/offline/service-worker.ts',
        swDest: SERVICE_WORKER,
        exclude: [/^assets\/rooms-/, /\.br$/, 'preview.jpg'],
        // A file left out for its size would be missing offline.
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      }),
    ],
  };
}

function inspectable(out) {
  return {
    ...page({ ...GAME, name: 'debug', out }),
    devtool: 'eval-cheap-module-source-map',
    // Not localhost, where a service worker from `npm start` could answer in its place.
    devServer: { host: '127.0.0.1', hot: false, static: false },
  };
}

/** Extras that Colyseus and its libraries try to load, and do without. */
const OPTIONAL_PACKAGES = /^(@pm2\/io|bufferutil|utf-8-validate|msgpackr-extract|zod)$/;

function commandLine() {
  const config = base('cli');
  return {
    ...config,
    target: 'node20.19',
    entry: { cli: './src/cli/main.ts', 'driver-process': './src/cli/driver-process.ts' },
    experiments: { outputModule: true },
    resolve: { ...config.resolve, alias: { express: false } },
    // Colyseus's loader of optional packages, which is never called.
    ignoreWarnings: [{ module: /@colyseus[\\/]core/, message: /request of a dependency/ }],
    output: { path: fromRoot('build'), module: true, filename: '[name].js', clean: true },
    optimization: { minimize: false, splitChunks: false },
    plugins: [
      ...config.plugins,
      new webpack.IgnorePlugin({ resourceRegExp: OPTIONAL_PACKAGES }),
      new webpack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, entryOnly: true }),
      new LicencesPlugin(),
    ],
  };
}

/**
 * With no flags: the game in dist/ and the command line in build/.
 *   --env out=FOLDER  the game alone, in that folder
 *   --env quick       the game alone, with no minifying, compression or service worker
 *   --env debug       the game alone, with the inspector and source maps
 */
export default async function configure({ out, quick, debug } = {}) {
  const folder = out ?? fromRoot('dist');
  if (debug) return inspectable(folder);
  if (quick) return page({ ...GAME, name: 'quick', out: folder });
  return out ? release(folder) : [await release(folder), commandLine()];
}
