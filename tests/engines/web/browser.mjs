// Chromium on a software device, with no network. A page that complains makes the exit status 1.
import puppeteer from 'puppeteer-core';

export const browser = await puppeteer.launch({
    executablePath: '/usr/bin/chromium',
    pipe: true,
    protocolTimeout: 600000,
    args: ['--no-sandbox', '--allow-file-access-from-files', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server',
        '--disable-gpu-watchdog', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
});
export const page = await browser.newPage();
const complain = text => {
    console.error(text.slice(0, 3000));
    process.exitCode = 1;
};
page.on('pageerror', error => complain(error.message));
page.on('console', message => message.type() === 'error' && complain(message.text()));
