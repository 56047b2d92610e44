/** Draws the icons for a phone's home screen from public/icons/icon.svg. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { chromiumOptions } from './launch';

const FOLDER = join(__dirname, '../public/icons');

async function main(): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  const icon = readFileSync(join(FOLDER, 'icon.svg'), 'utf8');
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    // Phones round an icon's corners themselves, so the background fills the whole square.
    await page.setContent(`<body style="margin:12%;background:#d9a868">${icon}`);
    await page.screenshot({ path: join(FOLDER, `icon-${size}.png`) });
  }
  await browser.close();
}

void main();
