// Every kind of file that the desktop reads plays in a page, and only the rare ones cost the full player.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { Judge } from "./judge.js";
import { Site, source } from "./support.js";

const site = await Site.open();
const judge = await Judge.open(site);
after(() => site.close());

const art = path.join(source, "tests/cases/art");
const fonts = "/usr/share/fonts/truetype";
const sizeOf = (name) => fs.statSync(site.path(name)).size;
const playerOf = (game) => (site.manifest(game).player.size === sizeOf("runtime/scene-player.wasm") ? "lean" : "full");

/** As a site, and as a pack. */
async function check(text, player, input = "") {
    const scene = site.write("scene.xml", text);
    const game = site.export(scene);
    assert.equal(playerOf(game), player);
    await judge.checkTrace(scene, `${game}game.json`, [0, 500], input);
    await judge.checkPixels(scene, `${game}game.json`, 500, input);
    await judge.checkTrace(scene, site.exportAs(".zip", scene), [0, 500], input);
    return game;
}

const clicks = Array.from({ length: 64 }, (_, i) => `${i} click ${4 * (i % 8) + 1} ${4 * Math.floor(i / 8) + 1}\n`);
const showing = (file) => `<scene w="64" h="64" bg="#246"><res id="r" file="${file}"/><var id="hits"/>
    <obj id="a" res="r" hit="pixel"><click do="hits += mouse.x * 100 + mouse.y"/></obj></scene>`;

for (const [name, player, ...options] of [
    ["PNG8:palette.png", "lean"],
    ["PNG64:deep.png", "lean"],
    ["interlaced.png", "lean", "-interlace", "PNG"],
    ["plain.jpg", "lean", "-sampling-factor", "1x1"],
    ["progressive.jpg", "lean", "-sampling-factor", "1x1", "-interlace", "JPEG"],
    ["still.gif", "full"],
    ["still.webp", "full"],
    ["plain.bmp", "full"],
    ["plain.tga", "full"],
]) {
    test(name, async () => {
        execFileSync("convert", [path.join(art, "ring.png"), ...options, name], { cwd: site.folder });
        await check(showing(name.split(":").at(-1)), player, clicks.join(""));
    });
}

test("a JPEG is turned as its camera says", () => check(showing(path.join(art, "turned.jpg")), "lean"));

test("a scene in another encoding", async () => {
    const scene =
        '<?xml version="1.0" encoding="windows-1251"?><scene w="200" h="60"><obj id="a" text="\xc4\xe0"/></scene>';
    await check(Buffer.from(scene, "latin1"), "lean");
    await check(Buffer.from('\ufeff<scene w="200" h="60"><obj id="a" text="Да"/></scene>', "utf16le"), "lean");
});

const writing = (text, more = "") =>
    `<scene w="400" h="120">${more}<obj id="a" w="400" size="24" text="${text}"/><obj id="b" y="90" text="${text}"/></scene>`;
const fontSize = (game, name) => site.manifest(game, name).files["/default-font.ttf"].size;
const wholeFont = sizeOf("runtime/DejaVuSans.ttf");

test("a font keeps only what the game can show, in any case and however it is composed", async () => {
    const game = await check(writing("AVA fi Zoe\u0308 {upper('ωmeгa')} ½ {12.5}"), "lean");
    assert.ok(fontSize(game) < wholeFont / 5);
});

test("scripts that join, and run from right to left", () => check(writing("مرحبا (שלום) 12"), "lean"));

test("a font stays whole for typing, and for a string that a page may set", async () => {
    const variable = `<var id="name" val="''"/>`;
    const typing = writing("{name}", `${variable}<obj><typing var="name"/></obj>`);
    assert.equal(fontSize(await check(typing, "lean", '10 type "Жω"\n')), wholeFont);
    const game = await check(writing("{name}", variable), "lean", '10 set name "Жω"\n');
    assert.equal(fontSize(game), wholeFont);
    assert.ok(fontSize(game, "index.json") < wholeFont / 5, "no script sets it in the export's own page");
});

for (const [file, text, player] of [
    ["droid/DroidSansFallbackFull.ttf", "你好，世界", "lean"],
    ["noto/NotoSansDevanagari-Regular.ttf", "हिन्दी क्षि", "lean"],
    ["noto/NotoColorEmoji.ttf", "Hi 😀👍🏽", "full"],
]) {
    const scene = `<scene w="300" h="60"><res id="f" file="${fonts}/${file}"/><obj id="a" font="f" size="32" text="${text}"/></scene>`;
    test(file, () => check(scene, player));
}

for (const [name, player, ...options] of [
    ["plain.wav", "lean"],
    ["float.wav", "lean", "-c:a", "pcm_f32le"],
    ["surround.wav", "lean", "-ac", "6"],
    ["vorbis.ogg", "lean"],
    ["opus.opus", "lean"],
    ["flac.flac", "lean"],
    ["mpeg.mp3", "lean"],
    ["adpcm.wav", "full", "-c:a", "adpcm_ima_wav"],
    ["apple.aiff", "full"],
]) {
    test(name, async () => {
        execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", "sine=1000:d=1", ...options, site.path(name)]);
        const game = site.export(`<scene><res id="s" file="${name}"/><obj><play res="s" loop="1"/></obj></scene>`);
        assert.equal(playerOf(game), player);
        const hertz = await judge.page.evaluate(async (src) => {
            const { engine, close } = await drive(src, "", 1, 1);
            engine.call("updateSound", true);
            while (!engine.mix(480).some(Boolean)) await new Promise(setTimeout);
            engine.mix(4800);
            const left = engine.mix(24_000).filter((_, at) => at % 2 === 0);
            close();
            return 2 * left.filter((sample, at) => left[at - 1] < 0 && sample >= 0).length;
        }, `${game}game.json`);
        assert.ok(Math.abs(hertz - 1000) <= 4, `it is heard at ${hertz} Hz`);
    });
}
