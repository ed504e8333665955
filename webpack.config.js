import { join, resolve } from 'node:path';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack from 'webpack';
import { LicencesPlugin } from './tools/build/licences-plugin.js';

const ROOT = import.meta.dirname;
const fromRoot = (path) => join(ROOT, path);

/** What the page and the command line share. Each `name` has its own cache. */
function base(name, { debug = false } = {}) {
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
        { test: /\.glsl$/, type: 'asset/source' },
        { test: /\.(obj|mtl|png|jpg|webp|svg|woff2|ogg|mp3)$/, type: 'asset/resource' },
        {
          test: /noto-sans-sc.*\.woff2$/,
          loader: fromRoot('tools/build/font-subset-loader.js'),
          options: { textFolder: fromRoot('src/control/strings') },
        },
      ],
    },
    plugins: [new webpack.DefinePlugin({ DEBUG: debug })],
    performance: false,
    stats: 'errors-warnings',
  };
}

/** A page that works from any sub-path, left readable. The browser tests bundle theirs with it. */
export function page({ name, entry, out, html, debug }) {
  const config = base(name, { debug });
  return {
    ...config,
    entry,
    output: {
      path: resolve(out),
      filename: 'assets/[name].[contenthash:8].js',
      assetModuleFilename: 'assets/[name].[contenthash:8][ext]',
      clean: true,
    },
    optimization: { minimize: false, concatenateModules: false, realContentHash: false },
    plugins: [...config.plugins, new HtmlWebpackPlugin(html)],
  };
}

const GAME = { entry: './src/main.ts', html: { template: 'index.html' } };

function release(out) {
  const config = page({ ...GAME, name: 'release', out });
  return {
    ...config,
    optimization: {
      minimizer: [
        new MinimizerPlugin({
          minify: MinimizerPlugin.esbuildMinify,
          minimizerOptions: { legalComments: 'none' },
          extractComments: false,
        }),
      ],
    },
    plugins: [...config.plugins, new LicencesPlugin()],
  };
}

function inspectable(out) {
  return {
    ...page({ ...GAME, name: 'debug', out, debug: true }),
    devtool: 'eval-cheap-module-source-map',
    devServer: { host: 'localhost', hot: false, static: false },
  };
}

function commandLine() {
  const config = base('cli');
  return {
    ...config,
    target: 'node20.19',
    entry: { cli: './src/cli/main.ts' },
    experiments: { outputModule: true },
    output: { path: fromRoot('build'), module: true, filename: '[name].js', clean: true },
    optimization: { minimize: false, chunkIds: 'named' },
    plugins: [
      ...config.plugins,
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
export default function configure({ out, quick, debug } = {}) {
  const folder = out ?? fromRoot('dist');
  if (debug) return inspectable(folder);
  if (quick) return page({ ...GAME, name: 'quick', out: folder });
  return out ? release(folder) : [release(folder), commandLine()];
}
