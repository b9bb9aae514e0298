// The members of <scene-player>, and how it behaves as part of a page.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { becomes, native, nativeOutput, Site } from "./support.js";

const site = await Site.open();
after(() => site.close());

const counter = `<scene w="400" h="300" bg="#102030">
    <var id="n"/><var id="twice" val="{2 * n}"/><var id="name" val="'Ann'"/><var id="got" count="2"/>
    <var id="luck" val="rand(0, 1000000)"/>
    <obj id="box" w="200" h="300" color="{if(n > 0, '#00ff00', '#ff0000')}"><click do="n += 1"/></obj></scene>`;
const ticking = `<scene w="400" h="300"><var id="n"/>
    <obj w="10" h="10" color="#fff"><st id="s"><move dx="1" tm="100" do="n += 1" go="s"/></st></obj></scene>`;
const counterSite = site.export(counter);
const counterPack = site.exportAs(".zip", counter);
const embedding = (src, attributes = "") => `<scene-player src="${src}" ${attributes}></scene-player>`;

test("get, set and change", async (t) => {
    const tab = await site.play(t, site.pageWith(embedding(counterPack)));
    assert.deepEqual(await Promise.all(["n", "name", "got[1]", "none"].map((name) => tab.call("get", name))), [
        0,
        "Ann",
        0,
        undefined,
    ]);
    await tab.element.evaluate((element) => {
        window.changes = [];
        element.addEventListener("change", ({ detail }) => changes.push([detail.name, detail.value]));
        element.set("n", 2.5);
        element.set("name", "Zoë 😀");
        element.set("got[1]", 7);
    });
    const changes = { n: 2.5, twice: 5, name: "Zoë 😀", "got[1]": 7 };
    await becomes(async () => (await tab.page.evaluate("changes")).sort(), Object.entries(changes).sort());
    await becomes(() => tab.colorAt(100, 100), "#00ff00");
    await assert.rejects(tab.call("set", "n", Number.NaN), /finite number/);
    const [warning] = await Promise.all([
        tab.page.waitForEvent("console", (line) => /twice/.test(line.text())),
        tab.call("set", "twice", 1),
    ]);
    assert.match(warning.text(), /cannot be set: it is live/);
});

test("it can be used before it has loaded, and several share a page", async (t) => {
    const script = '<script>document.querySelector("scene-player").set("n", 5)</script>';
    const tab = await site.play(
        t,
        site.pageWith(
            embedding(counterPack, 'seed="7"') +
                script +
                embedding(`${counterSite}game.json`, 'seed="7"') +
                embedding(counterPack),
        ),
    );
    await tab.has("n", 5);
    const values = (name) =>
        tab.page
            .locator("scene-player")
            .evaluateAll((all, name) => Promise.all(all.map((one) => one.ready.then(() => one.get(name)))), name);
    assert.deepEqual(await values("n"), [5, 0, 0]);
    const luck = JSON.parse(nativeOutput("trace", site.path(counterPack), "--seed", "7", "--at", "0")).vars.luck;
    assert.deepEqual(
        (await values("luck")).map((one) => Math.abs(one - luck) < 1e-5),
        [true, true, false],
    );
});

test("it plays on when it is moved, and starts anew with another src", async (t) => {
    const tab = await site.play(t, site.pageWith(`${embedding(counterPack)}<div></div>`));
    await tab.call("set", "n", 3);
    await tab.has("n", 3);
    await tab.element.evaluate((element) => document.querySelector("div").append(element) ?? element.ready);
    await tab.page.mouse.click(50, 50);
    await tab.has("n", 4);
    await tab.element.evaluate(
        (element, src) => element.setAttribute("src", src) ?? element.ready,
        `${counterSite}game.json`,
    );
    assert.equal(await tab.call("get", "n"), 0);
});

test("no time passes while it is paused, or in a hidden tab", async (t) => {
    const tab = await site.tab(t);
    await tab.stopClock();
    await tab.open(site.export(ticking));
    const after = (ms) => tab.pass(ms).then(() => tab.call("get", "n"));
    assert.equal(await after(1050), 10);
    await tab.call("pause");
    assert.equal(await after(1000), 10);
    await tab.call("play");
    assert.equal(await after(1000), 20);
    await tab.setHidden(true);
    assert.equal(await after(1000), 20);
    await tab.setHidden(false);
    assert.equal(await after(1000), 30);
});

/** Counts the frames and timers that are asked for and have not yet come. */
function countWaits() {
    window.waits = new Set();
    for (const [ask, cancel] of [
        ["requestAnimationFrame", "cancelAnimationFrame"],
        ["setTimeout", "clearTimeout"],
    ]) {
        const [realAsk, realCancel] = [window[ask], window[cancel]];
        window[ask] = (act, ...rest) => {
            const id = realAsk((time) => waits.delete(ask + id) && act(time), ...rest);
            waits.add(ask + id);
            return id;
        };
        window[cancel] = (id) => waits.delete(ask + id) && realCancel(id);
    }
}

test("at rest, or in a hidden tab, nothing is left to wake it", async (t) => {
    const tab = await site.tab(t);
    await tab.page.addInitScript(countWaits);
    await tab.open(counterSite);
    await tab.page.mouse.click(50, 50);
    await tab.has("n", 1);
    await becomes(() => tab.page.evaluate("waits.size"), 0);

    await tab.open(site.export(ticking));
    assert.ok((await tab.page.evaluate("waits.size")) > 0);
    await tab.setHidden(true);
    await becomes(() => tab.page.evaluate("waits.size"), 0);
});

test("it has a pixel for each of the screen's, at any size", async (t) => {
    const tab = await site.play(t, counterSite, { deviceScaleFactor: 2.5 });
    const pixels = () => tab.element.locator("canvas").evaluate(({ width, height }) => [width, height]);
    assert.deepEqual(await pixels(), [1000, 750]);
    await tab.page.setViewportSize({ width: 200, height: 400 });
    await becomes(pixels, [500, 1000]);
    assert.deepEqual(
        [await tab.colorAt(50, 100), await tab.colorAt(50, 200), await tab.colorAt(150, 200)],
        ["#000000", "#ff0000", "#102030"],
    );
});

test("a lost context comes back, and the run has played on", async (t) => {
    const tab = await site.play(t, counterSite);
    await tab.element.locator("canvas").evaluate((canvas) => {
        window.loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        loser.loseContext();
        return new Promise((resolve) => canvas.addEventListener("webglcontextlost", () => setTimeout(resolve)));
    });
    await tab.page.mouse.click(50, 50);
    await tab.has("n", 1);
    await tab.page.evaluate("loser.restoreContext()");
    await becomes(() => tab.colorAt(100, 100), "#00ff00");
});

test("in an iframe, even one with no origin of its own, and from a double click", async (t) => {
    const page = site.exportAs(".html", counter);
    for (const frame of [`src="${counterSite}"`, `src="${page}" sandbox="allow-scripts"`]) {
        const tab = await site.tab(t);
        await tab.goto(site.pageWith(`<iframe ${frame} width="400" height="300" style="border: 0"></iframe>`));
        await tab.page.frames()[1].evaluate('document.querySelector("scene-player").ready');
        await tab.page.mouse.click(50, 50);
        await becomes(() => tab.colorAt(100, 100), "#00ff00");
    }
    const tab = await site.play(t, `file://${site.path(page)}`);
    await tab.page.mouse.click(50, 50);
    await tab.has("n", 1);
});

test("a title and a text are only ever text, and what shows is there for screen readers", async (t) => {
    const words = `</title></script><img src=x onerror="hacked = 1"> &amp; '`;
    const written = words.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
    const scene = site.write(
        `<b>"#%20'.xml`,
        `<scene nm="${written}" w="400" h="300"><var id="n"/><obj text="${written}"/>
        <obj y="40" text="Count: {n}"/><obj al="0"><obj text="Faded out"/></obj><obj y="900" text="Off stage"/></scene>`,
    );
    for (const name of [site.export(scene), site.exportAs(".html", scene)]) {
        const tab = await site.play(t, name);
        assert.equal(await tab.page.title(), words);
        assert.deepEqual(await tab.text(), [words, "Count: 0"]);
        await tab.call("set", "n", 4);
        await becomes(() => tab.text(), [words, "Count: 4"]);
        assert.equal(await tab.page.locator("img").count(), 0);
    }
});

test("fullscreen and quit", async (t) => {
    const tab = await site.play(
        t,
        site.export(`<scene w="400" h="300"><var id="n"/>
        <obj><key code="F" fullscreen="toggle" do="n += 1"/><key code="Q" quit="1"/></obj></scene>`),
    );
    const isFull = () => tab.element.evaluate((element) => document.fullscreenElement === element);
    await tab.page.keyboard.press("f");
    await becomes(isFull, true);
    await tab.page.keyboard.press("Alt+Enter");
    await becomes(isFull, false);
    await tab.page.keyboard.press("q");
    await tab.page.getByRole("button", { name: "Play again" }).click();
    await tab.has("n", 0);
});

test("an export is the same each time, and replaces only what an export made", () => {
    const scene = site.write("again.xml", counter);
    const bytes = (name) => fs.readFileSync(site.path(name), "latin1");
    const page = site.exportAs(".html", scene);
    assert.equal(bytes(site.exportAs(".html", scene)), bytes(page));
    assert.equal(bytes(`${site.export(scene)}index.html`), bytes(`${site.export(scene)}index.html`));
    assert.match(bytes(page), /HarfBuzz[\s\S]*Emscripten|Emscripten[\s\S]*HarfBuzz/);
    nativeOutput("export", scene, "-o", site.path(page));
    site.write(page, Buffer.from(bytes(page).replace("<body>", "<body>Mine"), "latin1"));
    assert.match(native("export", scene, "-o", site.path(page)).stderr, /would be lost/);
    assert.match(bytes(page), /Mine/);
});
