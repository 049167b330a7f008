// Saves the pictures of viewers.js beside each model, and exits with 1 if the page complains.
// Usage: node draw.mjs FUNCTION:MODEL...
import {writeFile} from 'node:fs/promises';
import {pathToFileURL} from 'node:url';
import {browser, page} from './browser.mjs';

try {
    await page.goto(new URL('page.html', import.meta.url).href);
    await page.waitForFunction('window.withKit');
    for (const [viewer, model] of process.argv.slice(2).map(job => job.split(/:(.*)/))) {
        const pictures = await page.evaluate((name, url) => window[name](url), viewer, pathToFileURL(model).href);
        for (const [name, address] of Object.entries(pictures)) {
            await writeFile(model.replace(/\.glb$/, `-${viewer}-${name}.png`), Buffer.from(address.split(',')[1], 'base64'));
        }
    }
} finally {
    await browser.close();
}
