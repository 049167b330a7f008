// Saves the pictures and the places of forest.js, and a picture of the package's own page.
// Usage: node draw_forest.mjs JOB-AS-JSON
import {writeFile} from 'node:fs/promises';
import {browser, page} from './browser.mjs';

const job = JSON.parse(process.argv[2]);
const folder = `${job.site}/${encodeURI(job.package)}/`;
try {
    await page.setViewport({width: job.size[0], height: job.size[1]});
    await page.goto(`${job.site}/tests/engines/web/forest.html`);
    await page.waitForFunction('window.inForest');
    const {pictures, places, ...facts} = await page.evaluate((...all) => window.inForest(...all), folder, job);
    for (const [name, address] of Object.entries(pictures)) {
        await writeFile(`${job.stem}-${name}-three.png`, Buffer.from(address.split(',')[1], 'base64'));
    }
    await writeFile(`${job.stem}-places.json`, JSON.stringify(places));

    // A frame takes seconds here, so the page gets one only when it is asked to.
    await page.evaluateOnNewDocument(() => { window.requestAnimationFrame = draw => { window.drawFrame = draw; }; });
    await page.goto(`${folder}index.html`);
    await page.waitForFunction('window.forest', {polling: 200, timeout: 120000});
    const address = await page.evaluate(async () => {
        drawFrame(0);
        await forest.settled();
        drawFrame(0);
        return document.querySelector('canvas').toDataURL();
    });
    await writeFile(`${job.stem}-page.png`, Buffer.from(address.split(',')[1], 'base64'));
    console.log('RESULT', JSON.stringify({...facts, title: await page.title()}));
} finally {
    await browser.close();
}
