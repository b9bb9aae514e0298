// Measures the player for the web beside its peers, in one sitting. Usage: node tests/bench/web.js [size|tick|frame|start]...
// scripts/cross web has to have been run. The peers are installed from npm.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { Site } from "../web/support.js";

const runs = 3;
const peers = path.join(import.meta.dirname, "peers/web");
execFileSync("npm", ["install", "--silent", "--no-package-lock"], { cwd: peers, stdio: "inherit" });
const site = await Site.open();
fs.symlinkSync(peers, site.path("peers"));

/** Exports the peers' workload, and gives its folder. */
function movers(count) {
    const program = `import pathlib, sys, workloads
folder = pathlib.Path(sys.argv[1])
workloads.write_art(folder)
(folder / "movers.xml").write_text(workloads.scene(${count}, workloads.mover))`;
    execFileSync("python3", ["-B", "-c", program, site.folder], { cwd: import.meta.dirname });
    return site.export(site.path("movers.xml"));
}

const scripts = (...files) => files.map((file) => `<script src="peers/${file}"></script>`).join("");
const peerPage = (...files) => site.pageWith(scripts("workloads.js", ...files.map((file) => `node_modules/${file}`)));
const ourPage = site.pageWithDriver(scripts("workloads.js"));

/** Each side is a page and what to evaluate there, in a fresh profile. They take turns, and each gives its median. */
async function medians(times, ...sides) {
    const results = sides.map(() => []);
    for (let run = 0; run < times; run++) {
        for (const [side, [name, expression]] of sides.entries()) {
            const page = await site.browser.newPage({ viewport: { width: 1280, height: 720 } });
            await page.goto(`${site.origin}/${name}`, { timeout: 0 });
            results[side].push(await page.evaluate(expression));
            await page.close();
        }
    }
    return results.map((all) => all.sort((a, b) => a - b)[Math.floor(times / 2)]);
}

function report(what, unit, ours, peer, theirs) {
    const figure = (value) => `${Number(value.toPrecision(value < 100 ? 2 : 4))} ${unit}`;
    console.log(`| ${what} | ${figure(ours)} | ${peer} ${figure(theirs)} | ${(theirs / ours).toFixed(2)}x |`);
}

/** A peer's figure is that of the better of GSAP's two ways. */
async function race(count, timing, step, page, peerStep) {
    const game = `drive("${movers(count)}game.json", "", 1280, 720)`;
    const [ours, ...theirs] = await medians(
        runs,
        [ourPage, `${game}.then(({ engine }) => ${timing}(() => { ${step} }))`],
        ...["timeline", "states"].map((way) => [
            page,
            `Promise.resolve(${peerStep}(${count}, "${way}")).then(${timing})`,
        ]),
    );
    return [ours, Math.min(...theirs)];
}

const tick = 'engine.call("advance", 10);';
const measurements = {
    size() {
        const gzipped = (file) =>
            execFileSync("gzip", ["-9"], { input: fs.readFileSync(site.path(file)), maxBuffer: 1e8 });
        const kilobytes = (...files) => files.reduce((sum, file) => sum + gzipped(file).length, 0) / 1000;
        const page = [`${movers(1)}index.html`, "runtime/scene-player.js"];
        const rive = kilobytes(...["js", "wasm"].map((kind) => `peers/node_modules/@rive-app/canvas/rive.${kind}`));
        report("page, script and player, gzipped", "KB", kilobytes(...page, "runtime/scene-player.wasm"), "Rive", rive);
        report(
            "the same with the full player",
            "KB",
            kilobytes(...page, "runtime/scene-player-full.wasm"),
            "Rive",
            rive,
        );
    },
    async tick() {
        for (const count of [1000, 100_000]) {
            const times = await race(count, "timeTicks", tick, peerPage("gsap/dist/gsap.min.js"), "gsapTick");
            const [ours, theirs] = times.map((ms) => (1e6 * ms) / count);
            report(`tick, ${count.toLocaleString("en")} objects, for each`, "ns", ours, "GSAP", theirs);
        }
    },
    async frame() {
        const page = peerPage("gsap/dist/gsap.min.js", "pixi.js/dist/pixi.min.js");
        const [ours, theirs] = await race(10_000, "timeFrames", `${tick} engine.call("drawFrame");`, page, "pixiFrame");
        report("script time for a frame of 10,000 sprites", "ms", ours, "PixiJS with GSAP", theirs);
    },
    async start() {
        const game = movers(100);
        const note =
            "<script>started = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve))" +
            ".then(() => document.querySelector('scene-player').ready).then(() => performance.now())</script>";
        fs.appendFileSync(site.path(`${game}index.html`), note);
        const phaser = site.write(
            "phaser.html",
            `<!DOCTYPE html><link rel="icon" href="data:,"><body>
            ${scripts("workloads.js", "node_modules/phaser/dist/phaser.min.js")}<script>started = phaserStart(100)</script>`,
        );
        const [ours, theirs] = await medians(3 * runs, [game, "started"], [path.basename(phaser), "started"]);
        report("100 sprites, from navigation to the first frame", "ms", ours, "Phaser", theirs);
    },
};

try {
    console.log("| Workload | Player | Peer | Player's lead |\n|---|---|---|---|");
    for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measurements))
        await measurements[name]();
} finally {
    await site.close();
}
