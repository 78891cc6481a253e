// Draws the public site's default background and looping video. Needs Chromium, and ffmpeg on PATH.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { launchChromium } from './chromium.js';
import { inRoot } from './tasks.js';

const [WIDTH, HEIGHT, SECONDS, FPS] = [1600, 900, 20, 24];

let seed = 11;
const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join('');
const svg = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="xMidYMid slice">${body}</svg>`;
const stops = (colors) =>
  colors
    .map(([offset, color, opacity = 1]) => `<stop offset="${offset}" stop-color="${color}" stop-opacity="${opacity}"/>`)
    .join('');

const sky = `<linearGradient id="sky" x2="0" y2="1">${stops([
  [0, '#06142e'],
  [0.35, '#123a6d'],
  [0.58, '#3f7fb8'],
  [0.7, '#d9a79a'],
  [0.78, '#ffd3a0'],
])}</linearGradient>
<radialGradient id="sun">${stops([
  [0, '#fff6dc'],
  [0.09, '#fff1cf'],
  [0.11, '#ffdcaa', 0.6],
  [1, '#ffc590', 0],
])}</radialGradient>
<rect width="${WIDTH}" height="${HEIGHT}" fill="url(#sky)"/><circle cx="1180" cy="640" r="460" fill="url(#sun)"/>
${times(60, () => `<circle cx="${Math.round(random() * WIDTH)}" cy="${Math.round(random() ** 2 * 300)}" r="${(0.5 + random()).toFixed(1)}" fill="#fff" opacity="${(0.15 + random() * 0.5).toFixed(2)}"/>`)}`;

/** A bank of cloud that repeats `repeats` times across the picture, so that it loops after sliding by one repeat. */
function cloudBank(id, top, radius, repeats, [light, shade]) {
  const period = WIDTH / repeats;
  const count = Math.round(period / radius);
  const puffs = times(count, (index) => {
    const [x, y, r] = [
      ((index + random() * 0.5) * period) / count,
      top + radius * (0.7 + random() * 0.55),
      radius * (0.7 + random() * 0.6),
    ].map(Math.round);
    return `<ellipse cx="${x}" cy="${y}" rx="${Math.round(r * 1.35)}" ry="${Math.round(r * 0.8)}"/>`;
  });
  const fill = `<linearGradient id="${id}f" gradientUnits="userSpaceOnUse" x2="0" y1="${top}" y2="${top + radius * 2.2}">${stops(
    [
      [0, light],
      [1, shade],
    ],
  )}</linearGradient>`;
  const copies = times(repeats + 2, (index) => `<use href="#${id}" x="${(index - 1) * period}"/>`);
  const body = `<defs>${fill}<g id="${id}">${puffs}</g></defs><g fill="url(#${id}f)">${copies}<rect y="${top + radius * 1.1}" width="${WIDTH}" height="${HEIGHT}"/></g>`;
  return { period, body };
}

const banks = [
  cloudBank('far', 655, 26, 4, ['#f9d2b0', '#b493a6']),
  cloudBank('middle', 690, 48, 2, ['#d9b3b0', '#58709f']),
  cloudBank('near', 755, 84, 1, ['#8295bd', '#16305c']),
];

const aeroplane = `<g transform="translate(960 400) rotate(-4) scale(0.9)" fill="#0a1a36">
<path d="M8 0h20l36 44 96 2 26-17h62l26 24 52 4q10 2 12 10l12 5-12 5q-4 14-30 17l-108 2L20 62z"/>
<path d="M0 54q30-7 62 0-30 6-62 0zM172 27q44-14 84-2 2 6-6 7z"/>
<path d="M178 50l14-13h20v17zM218 37h24l19 18h-43z" fill="#9cc6ea" opacity=".75"/>
<path d="M226 30l18 60M214 94l-8 18M300 92l4 20" stroke="#0a1a36" stroke-width="4"/>
<path d="M184 114q22-14 40 0-2 8-20 7zM284 114q22-13 38 0-2 8-18 7z"/>
<ellipse cx="341" cy="72" rx="4" ry="44" opacity=".28"/><path d="M70 60l250 12" stroke="#5ab4f0" stroke-width="2.5"/></g>`;

const output = inRoot('web/public/site');
const work = fs.mkdtempSync(path.join(os.tmpdir(), 'runup-art-'));
const scene = sky + banks.map(({ body }) => body).join('');
fs.writeFileSync(path.join(output, 'background.svg'), svg(scene));

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
const layers = [sky, ...banks.map(({ body }) => body), aeroplane];
for (const [index, layer] of layers.entries()) {
  await page.setContent(`<body style="margin:0">${svg(layer).replace('<svg', '<svg style="display:block"')}`);
  await page.screenshot({ path: path.join(work, `${index}.png`), omitBackground: true });
}
await browser.close();

const slides = banks.map(
  ({ period }, index) =>
    `[${index + 1}]split[a${index}][b${index}];[a${index}][b${index}]hstack[wide${index}];[step${index}][wide${index}]overlay=x=-t*${period / SECONDS}:format=yuv444[step${index + 1}]`,
);
const filter = `[0]loop=-1:1,fps=${FPS}[step0];${slides.join(';')};[step${banks.length}][${banks.length + 1}]overlay=y=9*sin(4*PI*t/${SECONDS}):format=yuv444`;
const ffmpeg = (...args) =>
  execFileSync('ffmpeg', [
    '-y',
    '-v',
    'error',
    ...layers.flatMap((_, index) => ['-i', path.join(work, `${index}.png`)]),
    '-filter_complex',
    filter,
    ...args,
  ]);
ffmpeg('-frames:v', '1', '-q:v', '3', path.join(output, 'poster.jpg'));
ffmpeg(
  '-t',
  String(SECONDS),
  '-pix_fmt',
  'yuv420p',
  '-crf',
  '25',
  '-g',
  '999',
  '-preset',
  'fast',
  '-movflags',
  '+faststart',
  path.join(output, 'landing.mp4'),
);
fs.rmSync(work, { recursive: true });
