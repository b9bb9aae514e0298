// What the tests in a browser share: a scratch folder, a server for it, the native player, and Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

export const source = path.resolve(import.meta.dirname, "../..");
const build = path.join(source, "build-web");
const player = process.env.SCENE_PLAYER ?? path.join(source, "build/scene-player");
/** Milliseconds. Only a test that is failing waits this long. */
export const patience = 120_000;

export function native(...words) {
    return spawnSync(player, words, { encoding: "utf8", maxBuffer: Infinity });
}

export function nativeOutput(...words) {
    const { status, stdout, stderr } = native(...words);
    assert.equal(status, 0, stderr);
    return stdout;
}

/** Polls until probe() gives what is expected. */
export async function becomes(probe, expected) {
    for (const deadline = Date.now() + patience; ; await new Promise((resolve) => setTimeout(resolve, 20))) {
        try {
            return assert.deepEqual(await probe(), expected);
        } catch (error) {
            if (Date.now() > deadline || !(error instanceof assert.AssertionError)) throw error;
        }
    }
}

/** A folder, served as a plain host would: with no type but a page's, and no other header. */
export class Site {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), "scene-player-"));
    /** May return a status to answer with, and may keep a request waiting. */
    intercept = async (_name) => undefined;
    #server = http.createServer(async (request, response) => {
        const name = decodeURIComponent(new URL(request.url, this.origin).pathname).replace(/\/$/, "/index.html");
        const status = (await this.intercept(name)) ?? (fs.existsSync(this.path(name)) ? 200 : 404);
        response.writeHead(status, name.endsWith(".html") ? { "Content-Type": "text/html" } : {});
        response.end(status === 200 ? fs.readFileSync(this.path(name)) : "");
    });
    #names = 0;

    static async open() {
        const site = new Site();
        await new Promise((resolve) => site.#server.listen(0, "127.0.0.1", resolve));
        site.origin = `http://127.0.0.1:${site.#server.address().port}`;
        fs.symlinkSync(path.join(build, "runtime"), site.path("runtime"));
        site.browser = await chromium.launch({
            executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
            args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
        });
        return site;
    }

    async close() {
        await this.browser.close();
        this.#server.closeAllConnections();
        this.#server.close();
        fs.rmSync(this.folder, { recursive: true });
    }

    path(name) {
        return path.join(this.folder, name);
    }

    write(name, text) {
        fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
        fs.writeFileSync(this.path(name), text);
        return this.path(name);
    }

    /** Exports a scene's file, or its text, and gives the name of the site's folder. */
    export(scene) {
        const name = `games/${++this.#names}/`;
        nativeOutput("export", this.#fileOf(scene), "--for", "web", "-o", this.path(name));
        return name;
    }

    /** The same as one file, of this kind. */
    exportAs(extension, scene) {
        const name = `${++this.#names}${extension}`;
        nativeOutput("export", this.#fileOf(scene), "-o", this.path(name));
        return name;
    }

    manifest(game, name = "game.json") {
        return JSON.parse(fs.readFileSync(this.path(game + name)));
    }

    /** An author's own page, with the script loaded. */
    pageWith(body) {
        const name = `${++this.#names}.html`;
        const head =
            '<meta charset="utf-8"><link rel="icon" href="data:,"><script src="runtime/scene-player.js"></script>';
        this.write(name, `<!DOCTYPE html>${head}<body style="margin: 0">${body}`);
        return name;
    }

    /** A page that also has driver.js, which plays a game with no clock. */
    pageWithDriver(body = "") {
        buildSync({
            entryPoints: [path.join(import.meta.dirname, "driver.js")],
            alias: { "emscripten-runtime": path.join(build, "full.mjs") },
            define: { "import.meta.url": "location.href" },
            bundle: true,
            outfile: this.path("driver.js"),
        });
        return this.pageWith(`<script src="driver.js"></script>${body}`);
    }

    /** A tab of a fresh profile, until the test ends. A script's error fails the test, as does a request elsewhere. */
    async tab(test, options = {}) {
        const context = await this.browser.newContext({ viewport: { width: 400, height: 300 }, ...options });
        const faults = [];
        context.setDefaultTimeout(patience);
        context.on("weberror", (error) => faults.push(error.error().stack));
        await context.route(
            (url) => url.origin !== this.origin && url.protocol !== "file:",
            (route) => faults.push(route.request().url()) && route.abort(),
        );
        test.after(async () => {
            this.intercept = async () => undefined;
            await context.close();
            assert.deepEqual(faults, []);
        });
        return new Tab(await context.newPage(), this.origin);
    }

    /** Opens a page in a new tab, and waits for its first frame. */
    async play(test, name, options) {
        const tab = await this.tab(test, options);
        await tab.open(name);
        return tab;
    }

    #fileOf(scene) {
        return scene.startsWith("<") ? this.write(`${++this.#names}.xml`, scene) : scene;
    }
}

/** A page, and its first <scene-player>. */
class Tab {
    constructor(page, origin) {
        this.page = page;
        this.origin = origin;
        this.element = page.locator("scene-player").first();
    }

    goto(name) {
        return this.page.goto(name.startsWith("file:") ? name : `${this.origin}/${name}`);
    }

    async open(name) {
        await this.goto(name);
        await this.element.evaluate((element) => element.ready);
    }

    call(method, ...values) {
        return this.element.evaluate((element, [name, all]) => element[name](...all), [method, values]);
    }

    /** Waits for a shared variable to have a value. */
    has(name, value) {
        return becomes(() => this.call("get", name), value);
    }

    /** What a screen reader is given. */
    text() {
        return this.element.getByRole("region").locator("p").allTextContents();
    }

    /** Of the screen, at a point in CSS pixels, as #rrggbb. */
    async colorAt(x, y) {
        const png = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 }, scale: "css" });
        return `#${execFileSync("convert", ["png:-", "-depth", "8", "rgb:-"], { input: png }).toString("hex")}`;
    }

    /** Before a page is opened. From then on its time passes only in pass(), however slow the machine is. */
    async stopClock() {
        await this.page.clock.install({ time: 0 });
        await this.page.clock.pauseAt(patience);
    }

    /** In steps shorter than a stall, and with none passing while a room is fetched. */
    async pass(ms) {
        for (let left = ms; left > 0; left -= 200) {
            await this.page.clock.fastForward(Math.min(left, 200));
            await this.element.getByRole("progressbar").waitFor({ state: "hidden" });
        }
    }

    /** As when the user goes to another tab, which a browser with no window never does. */
    setHidden(hidden) {
        return this.page.evaluate((value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }, hidden);
    }
}
