// The browser gives the native player's traces, to the byte, and its pixels within a tolerance.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { Judge } from "./judge.js";
import { native, Site, source } from "./support.js";

const site = await Site.open();
const judge = await Judge.open(site);
after(() => site.close());

/** A zip made by hand, of a scene that `export` refuses. */
function packByHand(scene, folder) {
    const name = path.relative(folder, scene);
    const pack = `${name.replaceAll("/", "-")}.zip`;
    site.write("scene-player.json", JSON.stringify({ version: 1, start: name }));
    execFileSync("zip", ["-qr", site.path(pack), name, "art"], { cwd: folder });
    execFileSync("zip", ["-q", pack, "scene-player.json"], { cwd: site.folder });
    return pack;
}

const cases = process.env.SCENE_PLAYER_CASES ?? path.join(source, "tests/cases");
for (const name of fs.readdirSync(cases, { recursive: true }).filter((one) => /^(?!art).*\.xml$/.test(one))) {
    test(name, async () => {
        const scene = path.join(cases, name);
        const expectations = fs.readFileSync(scene, "utf8").split("<!--").at(-1);
        const all = (kind) => [...expectations.matchAll(new RegExp(`^${kind} (\\d.*)`, "gm"))].map((line) => line[1]);
        const timesOf = (kind) => [...new Set(all(kind).map(Number.parseFloat))];
        const input = all("input").join("\n");
        const folder = `cases/${name}/`;
        const isExported = native("export", scene, "--for", "web", "-o", site.path(folder)).status === 0;
        const src = isExported ? `${folder}game.json` : packByHand(scene, cases);
        const played = isExported ? scene : site.path(src);

        const { stdout, stderr } = native("trace", played, "--at", "0");
        if (stdout === "") {
            assert.deepEqual(await judge.trace(src, [0], ""), { messages: stderr.replaceAll(played, "game.zip") });
            return;
        }
        await judge.checkTrace(played, src, [0, 1234.5, ...timesOf("at")], input);
        for (const time of timesOf("pixel")) await judge.checkPixels(scene, src, time, input);
    });
}

for (const name of fs.readdirSync(path.join(source, "scenes")).filter((one) => one.endsWith(".xml"))) {
    test(`${name}, with its playthrough if it has one`, async () => {
        const scene = path.join(source, "scenes", name);
        const playthrough = path.join(source, "tests/playthroughs", name.replace(".xml", ".test"));
        const input = fs.existsSync(playthrough) ? fs.readFileSync(playthrough, "utf8") : "";
        const end = Number(input.match(/^\d+/gm)?.at(-1) ?? 0) + 3000;
        const game = site.export(scene);
        const times = Array.from({ length: 21 }, (_, step) => (step * end) / 20);
        await judge.checkTrace(scene, `${game}index.json`, times, input);
        await judge.checkPixels(scene, `${game}index.json`, Math.round(end / 2), input);
        const lean = fs.statSync(site.path("runtime/scene-player.wasm")).size;
        assert.equal(site.manifest(game).player.size, lean, "a bundled scene needs only the lean player");
    });
}

test("a pack's playthrough", async () => {
    const scene = path.join(source, "scenes/countess.xml");
    const input = fs.readFileSync(path.join(source, "tests/playthroughs/countess.input"), "utf8");
    await judge.checkTrace(scene, site.exportAs(".zip", scene), [0, 5000, 15_000, 120_000], input);
});
