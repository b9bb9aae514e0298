// What the page shows while it fetches, and when that or anything else fails.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { becomes, Site } from "./support.js";

const site = await Site.open();
after(() => site.close());

const room = (color, more) => `<scene game="rooms" w="400" h="300" bg="${color}"><var id="n"/>${more}</scene>`;
const door = (file) => `<obj w="400" h="300"><click do="n += 1" scene="${file}"/></obj>`;
site.write("third.xml", room("#0000ff", ""));
site.write("second.xml", room("#00ff00", door("third.xml")));
const game = site.export(room("#ff0000", door("second.xml")));
const urlOf = (name) =>
    `/${game}${Object.entries(site.manifest(game).files).find(([file]) => file.endsWith(name))[1].url}`;

/** Keeps the requests for a file waiting, until the function that it gives is called. */
function holdBack(url) {
    let release;
    const released = new Promise((resolve) => {
        release = resolve;
    });
    site.intercept = (name) => (name === url ? released : undefined);
    return () => release();
}

test("a progress bar shows until the first frame", async (t) => {
    const tab = await site.tab(t);
    const release = holdBack(`/${game}${site.manifest(game).player.url}`);
    await tab.page.goto(`${site.origin}/${game}`, { waitUntil: "domcontentloaded" });
    const bar = tab.page.getByRole("progressbar");
    await becomes(() => bar.evaluate(({ position }) => position > 0 && position < 1), true);
    release();
    await tab.element.evaluate((element) => element.ready);
    assert.equal(await bar.isVisible(), false);
});

test("a room plays before the next has come, which is waited for, and only near rooms are fetched", async (t) => {
    const tab = await site.tab(t);
    const asked = [];
    tab.page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    const release = holdBack(urlOf("second.xml"));
    await tab.open(game);
    assert.equal(await tab.colorAt(200, 20), "#ff0000");
    await becomes(() => asked.includes(urlOf("second.xml")), true);
    await tab.page.mouse.click(200, 20);
    await tab.page.getByRole("progressbar").waitFor();
    assert.equal(asked.includes(urlOf("third.xml")), false);
    release();
    await becomes(() => tab.colorAt(200, 20), "#00ff00");
    assert.equal(await tab.call("get", "n"), 1);
    await becomes(() => asked.includes(urlOf("third.xml")), true);
});

test("a room that cannot be fetched can be tried again, and the run loses nothing", async (t) => {
    site.intercept = (name) => (name === urlOf("second.xml") ? 503 : undefined);
    const tab = await site.play(t, game);
    await tab.page.mouse.click(200, 20);
    await tab.page.getByRole("alert").getByText("could not be loaded: the server answered 503").waitFor();
    site.intercept = () => undefined;
    await tab.page.getByRole("button", { name: "Try again" }).click();
    await becomes(() => tab.colorAt(200, 20), "#00ff00");
    assert.equal(await tab.call("get", "n"), 1);
});

test("a room of more files than the browser will fetch at once", async (t) => {
    const includes = Array.from({ length: 2000 }, (_, i) => {
        site.write(`part${i}.xml`, `<var id="v${i}" val="${i}"/>`);
        return `<include file="part${i}.xml"/>`;
    });
    const tab = await site.play(t, site.export(room("#ff0000", includes.join(""))));
    assert.equal(await tab.call("get", "v1999"), 1999);
});

async function assertFails(tab, name, message) {
    await assert.rejects(tab.open(name), message);
    assert.match(await tab.page.getByRole("alert").textContent(), message);
}

test("what keeps a game from starting is said, and breaks `ready`", async (t) => {
    const tab = await site.tab(t);
    const embedding = (attributes) => site.pageWith(`<scene-player ${attributes}></scene-player>`);
    await assertFails(tab, embedding('src="none.zip"'), /none.zip could not be loaded: the server answered 404/);
    await assertFails(tab, embedding('src="third.xml"'), /zip/);
    await assertFails(tab, embedding(`src="${game}game.json" seed="x"`), /the seed, "x", must be a whole number/);
    await assertFails(tab, `file://${site.path(game)}index.html`, /Put it on a web server/);
    await tab.page.addInitScript(() => {
        HTMLCanvasElement.prototype.getContext = () => null;
    });
    await assertFails(tab, game, /needs WebGL 2/);
});
