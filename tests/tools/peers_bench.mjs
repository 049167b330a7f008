// Times Coppice and its two peers in turn, and prints how many times as much we make in a millisecond.
// Usage: node peers_bench.mjs COPPICE
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const run = (program, ...words) => JSON.parse(execFileSync(program, words));
const peer = (script, what) => run(process.execPath, fileURLToPath(new URL(script, import.meta.url)), what).results[0];
const ours = (...words) => run(process.argv[2], 'bench', ...words, '--json');

function report(title, [count, milliseconds], [theirCount, theirMilliseconds]) {
  const ratio = count / milliseconds / (theirCount / theirMilliseconds);
  console.log(`${title}: ${count} in ${milliseconds} ms, against ${theirCount} in ${theirMilliseconds} ms: ` +
              `${ratio.toFixed(1)} times`);
}

for (const [plant, preset] of [['oak', 'Oak Large'], ['spruce', 'Pine Large']]) {
  const tree = ours('tree', plant), theirs = peer('eztree_bench.mjs', preset);
  report(`${plant} and EZ-Tree's ${preset}, triangles`, [tree.triangles, tree.cpu_ms], [theirs.triangles, theirs.cpuMs]);
  report('  its draft', [tree.draft_triangles, tree.draft_cpu_ms], [theirs.triangles, theirs.cpuMs]);
}
const scatter = ours('scatter', '--plants', '90000'), points = peer('poisson_bench.mjs', '90000');
report('scatter and fast-2d-poisson-disk-sampling, places', [scatter.plants, scatter.cpu_ms],
       [points.points, points.cpuMs]);
