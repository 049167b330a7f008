// Saves the pictures of viewers.js beside each model, and exits with 1 if the page complains.
// Usage: node draw.mjs FUNCTION:MODEL...
import {writeFile} from 'node:fs/promises';
import {pathToFileURL} from 'node:url';
import puppeteer from 'puppeteer-core';

const browser = await puppeteer.launch({
    executablePath: '/usr/bin/chromium',
    pipe: true,
    protocolTimeout: 600000,
    args: ['--no-sandbox', '--allow-file-access-from-files', '--host-resolver-rules=MAP * ~NOTFOUND', '--no-proxy-server',
        '--disable-gpu-watchdog', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
});
const page = await browser.newPage();
const complain = text => {
    console.error(text.slice(0, 3000));
    process.exitCode = 1;
};
page.on('pageerror', error => complain(error.message));
page.on('console', message => message.type() === 'error' && complain(message.text()));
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
