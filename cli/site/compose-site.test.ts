import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { featureById, features } from '../../schemas/features.ts';
import { type FlagName, flags } from '../../schemas/flags.ts';
import { keysOf } from '../../schemas/keys.ts';
import { bootOf, siteProject } from '../../tests/support/site-project.ts';
import { packageRoot } from '../package-root.ts';
import type { ChunkManifest } from './chunks.ts';

type Tree = Record<string, Buffer>;

const bilingual = { languages: { supported: ['en', 'bn'] } };
const pathsLike = (tree: Tree, pattern: RegExp) => Object.keys(tree).filter((path) => pattern.test(path));
const filesHolding = (tree: Tree, text: string) =>
  Object.keys(tree).filter((path) => tree[path].includes(text));
const headersOf = (tree: Tree) => JSON.parse(String(tree['livery-manifest.json'])).headers;

function policyOf(tree: Tree): Record<string, string[]> {
  const policy = /Content-Security-Policy" content="([^"]*)"/.exec(String(tree['index.html']))![1];
  return Object.fromEntries(policy.split('; ').map((rule) => [rule.split(' ')[0], rule.split(' ').slice(1)]));
}

test('each language has a prerendered home page, and the frame serves the other routes', async () => {
  const tree = await siteProject().site({ ...bilingual, hero: { title: { en: 'Welcome in', bn: 'আসুন' } } });
  const body = (path: string) => String(tree[path]).split('<body>')[1];
  expect(pathsLike(tree, /\.html$/)).toEqual(['404.html', 'app.html', 'bn/index.html', 'index.html']);
  expect(body('index.html')).toContain('Welcome in');
  expect(body('bn/index.html')).toContain('আসুন');
  expect(body('app.html')).not.toContain('Welcome in');
  expect(String(tree['bn/index.html'])).toContain(
    '<html lang="bn" dir="ltr" data-theme="dark" data-layout="sidebar">',
  );
});

test('under a base path, every address in a page leads to a file of the site', async () => {
  const basePath = '/brands/aurora/';
  const tree = await siteProject().site({ ...bilingual, basePath });
  const text = String(tree['bn/index.html']) + String(tree['manifest.webmanifest']);
  const addresses = [...text.matchAll(/["(](\/[^"()\s]*\.\w{2,11})[")]/g)]
    .map((match) => match[1])
    .filter((address) => address !== '/index.html');
  expect(addresses.length).toBeGreaterThan(10);
  expect(
    addresses.filter((address) => !address.startsWith(basePath) || !tree[address.slice(basePath.length)]),
  ).toEqual([]);
  expect(String(tree['_redirects'])).toContain('/brands/aurora/promotions /brands/aurora/app 200');
  expect(String(tree['_redirects'])).not.toContain('*');
});

test('a name shows as typed', async () => {
  const name = 'A</script>$& "Co"';
  const escaped = 'A&lt;/script&gt;$&amp; &quot;Co&quot;';
  const tree = await siteProject().site({ name });
  const html = String(tree['index.html']);
  expect(html).toContain(`<title>${escaped}</title>`);
  expect(html).toContain(`<meta property="og:title" content="${escaped}">`);
  expect(/name="description" content="([^"]*)"/.exec(html)![1]).toContain(escaped);
  expect(html.split('<body>')[1]).toContain(escaped);
  expect(html.match(/<\/script>/g)).toHaveLength(2);
  expect(bootOf(tree['index.html']).site.name).toBe(name);
  expect(JSON.parse(String(tree['manifest.webmanifest'])).name).toBe(name);
});

describe.each(keysOf(features).filter((id) => featureById(id).flag))('with %s turned off', (id) => {
  test('its files are gone, and every other chunk has all that it imports', async () => {
    const { flag, namespaces = [] } = featureById(id);
    const manifest: ChunkManifest = JSON.parse(
      readFileSync(join(packageRoot, 'dist/runtime/client/.vite/manifest.json'), 'utf8'),
    );
    const isBelow = (name?: FlagName) => name === flag || (name && flags[name].parent === flags[flag!].modId);
    const switched = keysOf(features).filter((other) => isBelow(featureById(other).flag));
    const own = Object.keys(manifest).filter((key) =>
      switched.some((one) => key.startsWith(`features/${one}/`)),
    );
    const ownFiles = own.map((key) => manifest[key].file);
    const project = siteProject();
    // The agents' flags are off by default, and contracts need agents.
    const site = (isOn: boolean) =>
      project.site({ flags: { agent: true, agentContracts: isOn || flag !== 'agent', [flag!]: isOn } });
    const [before, after] = [await site(true), await site(false)];

    expect(ownFiles.length).toBeGreaterThan(0);
    expect(ownFiles.filter((file) => !before[file] || after[file])).toEqual([]);
    const kept = keysOf(features).flatMap((other) =>
      switched.includes(other) ? [] : featureById(other).namespaces,
    );
    const unshared = namespaces.filter((name) => !kept.includes(name));
    expect(unshared.flatMap((name) => pathsLike(after, new RegExp(`^assets/${name}-en-`)))).toEqual([]);
    const reachable = Object.values(manifest)
      .filter(({ file }) => after[file])
      .flatMap(({ imports = [], dynamicImports = [], css = [], assets = [] }) => {
        const lazy = dynamicImports.filter((key) => before[manifest[key].file] && !own.includes(key));
        return [...[...imports, ...lazy].map((key) => manifest[key].file), ...css, ...assets];
      });
    expect(reachable.filter((file) => !after[file])).toEqual([]);
  });
});

test('Firebase’s code, origins and opener policy are in a site only while it is configured', async () => {
  const project = siteProject();
  const firebase = { apiKey: 'key', authDomain: 'acme.firebaseapp.com', projectId: 'acme' };
  const signIn = { socialLogin: true, smsLogin: true };
  const scriptsOfFirebase = (tree: Tree) =>
    filesHolding(tree, 'securetoken.googleapis.com').filter((path) => path.endsWith('.js'));

  const social = await project.site({ flags: signIn, auth: { firebase } });
  expect(scriptsOfFirebase(social)).toHaveLength(1);
  expect(policyOf(social)['script-src'].slice(2)).toEqual(['https://apis.google.com']);
  expect(policyOf(social)['frame-src']).toEqual(["'self'", 'https://acme.firebaseapp.com']);
  expect(headersOf(social)['Cross-Origin-Opener-Policy']).toBe('same-origin-allow-popups');

  const phone = await project.site({ flags: signIn, auth: { firebase: { ...firebase, phone: true } } });
  expect(policyOf(phone)['script-src']).toContain('https://www.gstatic.com/recaptcha/');

  const plain = await project.site({ flags: signIn });
  expect(scriptsOfFirebase(plain)).toEqual([]);
  expect(JSON.stringify(headersOf(plain))).not.toMatch(/google|Opener/);
});

test('a site has its theme’s fonts and its languages’ scripts, and a dropped language leaves nothing', async () => {
  const project = siteProject();
  const theme = { preset: 'arena' };
  const pages = [{ slug: 'about', title: 'About', html: { en: 'en.html', bn: 'bn.html' } }];
  const fonts = (tree: Tree) =>
    pathsLike(tree, /woff2$/)
      .map((path) => path.slice(7, -17))
      .sort();
  const latin = ['inter-latin', 'inter-latin-ext', 'oswald-latin', 'oswald-latin-ext'];

  const both = await project.site(
    { ...bilingual, theme, pages },
    { 'en.html': '<p>Us</p>', 'bn.html': '<p>আমরা</p>' },
  );
  expect(fonts(both)).toEqual(
    [...latin, 'noto-sans-bengali-bengali', 'noto-sans-bengali-bengali-names'].sort(),
  );
  expect(String(both['licences.txt'])).toContain('SIL Open Font License');
  const english = await project.site({ theme, pages, languages: { supported: ['en'] } });
  expect(fonts(english)).toEqual(latin);
  expect(pathsLike(english, /(^|-)bn[-/]/)).toEqual([]);
});

test('the operator’s files are hashed, no SVG of theirs is shipped, and nothing private is', async () => {
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8" onload="inSvg()">
    <script>inSvg()</script><circle cx="4" cy="4" r="4" fill="#e33"/></svg>`;
  const project = siteProject();
  const tree = await project.site(
    {
      logo: { dark: 'a.svg', light: 'a.svg', icon: 'a.svg' },
      hero: { image: 'a.svg' },
      vendors: [{ code: 'ORBIT', name: 'Orbit', categories: ['RNG'], logo: 'a.svg' }],
      pages: [{ slug: 'about', title: 'About', html: 'about.html' }],
      scripts: [{ src: 'chat.js' }],
      theme: { css: 'own.css', font: { display: 'own.woff2' } },
      legal: { allowedCountries: ['MT'] },
      server: { support: [{ type: 'HELPDESK', title: 'Desk', url: 'https://private.example/' }] },
    },
    {
      'a.svg': picture,
      'about.html': Buffer.from('\ufeff<p>Café</p>', 'utf16le'),
      'chat.js': 'openChat()',
      'own.css': 'a::after{content:"</style>"}',
      'own.woff2': readFileSync(join(packageRoot, 'dist/fonts/sora-latin.woff2')),
    },
  );
  const html = String(tree['index.html']);
  expect(pathsLike(tree, /\.svg$/)).toEqual([]);
  for (const text of ['inSvg', 'private.example', 'allowedCountries', project.root]) {
    expect(filesHolding(tree, text)).toEqual([]);
  }
  expect(filesHolding(tree, '<p>Café</p>')).toEqual([expect.stringMatching(/^assets\/page-about-\w+\.txt$/)]);
  expect(`/${filesHolding(tree, 'openChat()').join()}`).toBe(bootOf(tree['index.html']).site.scripts[0].src);
  expect(html).toMatch(/font-family:"Brand display"[^}]*\/assets\/font-\w+\.woff2/);
  expect(html).toContain('<style>a::after{content:"<\\/style>"}</style>\n</head>');
});

describe('the Content Security Policy', () => {
  test('of a plain site allows its own origin and its one inline script', async () => {
    const tree = await siteProject().site();
    const script = /<script>(.*?)<\/script>/s.exec(String(tree['index.html']))![1];
    const policy = policyOf(tree);
    expect(policy['script-src']).toEqual([
      "'self'",
      `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    ]);
    expect(JSON.stringify(policy)).not.toMatch(/https?:|upgrade-insecure|frame-ancestors/);
    expect(String(tree['_headers'])).toContain(headersOf(tree)['Content-Security-Policy']);
  });

  test('takes each origin of the config in its own directive', async () => {
    const policy = policyOf(
      await siteProject().site({
        mode: 'production',
        domains: ['acme.example'],
        apiUrl: 'https://api.example/v1/',
        origins: {
          images: ['https://img.example'],
          connect: ['wss://chat.example'],
          frames: ['https://blog.example'],
        },
        legal: { company: 'Acme', licence: { authority: 'Board', number: '1' }, allowedCountries: ['MT'] },
        scripts: [{ src: 'https://chat.example/widget.js' }],
        pages: [{ slug: 'blog', title: 'Blog', frame: 'https://blog.example/posts' }],
        flags: { analytics: true },
      }),
    );
    expect(policy['script-src'].slice(2)).toEqual(['https://chat.example', 'https://*.googletagmanager.com']);
    expect(policy['connect-src'].slice(1, 3)).toEqual(['https://api.example', 'wss://chat.example']);
    expect(policy['img-src']).toContain('https://img.example');
    expect(policy['frame-src']).toContain('https://blog.example');
    expect(policy).toHaveProperty('upgrade-insecure-requests');
  });

  test('stays within the line length of Cloudflare Pages', async () => {
    const images = Array.from(
      { length: 40 },
      (_, index) => `https://${'picture-'.repeat(5)}${index}.example`,
    );
    const tree = await siteProject().site({ origins: { images } });
    expect(policyOf(tree)['img-src']).toEqual(expect.arrayContaining(images));
    expect(String(tree['_headers'])).toContain("  Content-Security-Policy: frame-ancestors 'self'\n");
  });
});
