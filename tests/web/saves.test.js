import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { Site, source } from "./support.js";

const site = await Site.open();
after(() => site.close());

const saving = (game) => `<scene game="${game}" w="400" h="300"><var id="n"/><var id="best" lasting="1"/>
    <var id="speech" val="locale"/>
    <obj><key code="A" do="n += 1; best += 1"/><key code="S" save="1"/><key code="L" load="1"/></obj></scene>`;

test("saves and lasting variables outlast the page, and each game has its own", async (t) => {
    const [first, second] = [site.export(saving("first")), site.export(saving("second"))];
    const tab = await site.tab(t, { locale: "ru-RU" });
    await tab.stopClock();
    const press = async (...keys) => {
        for (const key of keys) {
            await tab.page.keyboard.press(key);
            await tab.pass(50);
        }
        return [await tab.call("get", "n"), await tab.call("get", "best")];
    };
    await tab.open(first);
    assert.equal(await tab.call("get", "speech"), "ru");
    assert.deepEqual(await press("a", "s", "a"), [2, 2]);
    await tab.open(second);
    assert.deepEqual(await press("l"), [0, 0]);
    await tab.open(first);
    assert.deepEqual(await press("l"), [1, 2]);
});

test("where storage is refused, it plays and says that it cannot save", async (t) => {
    const tab = await site.tab(t);
    await tab.goto(
        site.pageWith(`<iframe src="${site.exportAs(".html", saving("first"))}" sandbox="allow-scripts"></iframe>`),
    );
    const frame = tab.page.frames()[1];
    await frame.evaluate('document.querySelector("scene-player").ready');
    await tab.page.mouse.click(50, 50);
    await tab.page.keyboard.press("s");
    await frame.getByRole("status").getByText("could not be saved: the browser lets this page store nothing").waitFor();
    await tab.page.keyboard.press("a");
    await frame.waitForFunction('document.querySelector("scene-player").get("n") === 1');
});

test("the showcase is won with real clicks, across a reload of the page", async (t) => {
    const tab = await site.tab(t, { viewport: { width: 640, height: 360 } });
    const { mouse } = tab.page;
    const play = async (lines, from) => {
        let before = from;
        for (const [, time, action, x, y] of lines.matchAll(/^(\d+) (\w+) (\d+) (\d+)/gm)) {
            await tab.pass(time - before);
            before = time;
            await mouse.move(x / 2, y / 2);
            if (action === "click" || action === "press") await mouse.down();
            if (action === "click" || action === "release") await mouse.up();
            // The run asks for any room that this leads to in one frame, and is in it by the next.
            await tab.pass(20);
            await tab.pass(20);
        }
        return before;
    };
    const [firstHalf, secondHalf] = fs
        .readFileSync(path.join(source, "tests/playthroughs/countess.input"), "utf8")
        .split("# HALF WAY");
    const game = site.export(path.join(source, "scenes/countess.xml"));
    await tab.stopClock();
    await tab.open(game);
    const halfWay = await play(firstHalf, 0);
    const seconds = await tab.call("get", "seconds");

    await tab.open(game);
    await play("200 click 370 420", 0); // Continue
    assert.ok(seconds > 0 && (await tab.call("get", "seconds")) >= seconds, "leaving the page has saved the game");
    assert.equal(await tab.call("get", "best"), 0);
    await play(secondHalf, halfWay);
    await tab.pass(3000);
    assert.ok((await tab.call("get", "best")) > 0);
});
