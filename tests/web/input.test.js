// The mouse, touch, the wheel, keys and typing, as the browser really sends them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { becomes, Site, source } from "./support.js";

const site = await Site.open();
after(() => site.close());

const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const inLongPage = (scene) =>
    site.pageWith(
        `<scene-player src="${site.export(scene)}game.json"></scene-player><div style="height: 9000px"></div>`,
    );
const scrollOf = (tab) => tab.page.evaluate("scrollY");
const dragging = `<scene w="400" h="300"><var id="left" val="{#box.x}"/><var id="drops"/><var id="rights"/>
    <var id="on" val="{#box.over}"/>
    <obj id="box" w="100" h="100" color="#fff"><drag/><drop do="drops += 1"/><click button="right" do="rights += 1"/></obj></scene>`;

test("buttons, hovering, and a drag that goes on outside", async (t) => {
    const tab = await site.play(t, inLongPage(dragging), { viewport: { width: 600, height: 400 } });
    const { mouse } = tab.page;
    await mouse.click(50, 50, { button: "right" });
    await tab.has("rights", 1);
    await tab.has("on", 1);
    await becomes(() => tab.element.locator("canvas").evaluate(({ style }) => style.cursor), "pointer");
    await mouse.move(500, 50);
    await tab.has("on", 0);
    await mouse.move(50, 50);
    await mouse.down();
    await mouse.move(550, 50, { steps: 3 });
    await mouse.up();
    await tab.has("drops", 1);
    assert.equal(await tab.call("get", "left"), 500);
});

test("it takes only the keys and the scrolling that the scene listens for", async (t) => {
    const listening = await site.play(
        t,
        inLongPage(`<scene w="400" h="300"><var id="notches"/><var id="keys"/>
        <obj w="400" h="300"><wheel do="notches += mouse.wheel"/><key code="Space" do="keys += 1"/></obj></scene>`),
    );
    await listening.page.evaluate(() => {
        window.taken = [];
        for (const type of ["keydown", "wheel"])
            addEventListener(type, (event) => taken.push([event.code ?? type, event.defaultPrevented]));
    });
    await listening.page.mouse.click(50, 50);
    await listening.page.mouse.wheel(0, 200);
    await listening.has("notches", 2);
    await listening.page.keyboard.press("Space");
    await listening.page.keyboard.press("ArrowDown");
    await listening.has("keys", 1);
    assert.deepEqual(await listening.page.evaluate("taken"), [
        ["wheel", true],
        ["Space", true],
        ["ArrowDown", false],
    ]);

    const deaf = await site.play(t, inLongPage('<scene w="400" h="300"><obj/></scene>'));
    await deaf.page.mouse.click(50, 50);
    await deaf.page.mouse.wheel(0, 100);
    await becomes(() => scrollOf(deaf), 100);
});

test("keys have the desktop's names in any layout, and none sticks", async (t) => {
    const names = ["Z", "Num4", "Left", "LShift", "Numpad1", "Enter", "Comma", "Q"];
    const keys = names.map((name) => `<obj><key code="${name}" do="log = log + '${name} '"/></obj>`).join("");
    const tab = await site.play(
        t,
        site.export(`<scene><var id="log" val="''"/><var id="ups"/>${keys}
        <obj><key code="Z" up="1" do="ups += 1"/></obj></scene>`),
    );
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const strokes = {
        KeyY: "z",
        Digit4: "'",
        ArrowLeft: "ArrowLeft",
        ShiftLeft: "Shift",
        Numpad1: "End",
        NumpadEnter: "Enter",
        KeyM: ",",
        KeyQ: "й",
    };
    for (const [code, key] of Object.entries(strokes))
        await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code, key });
    await tab.has("log", `${names.join(" ")} `);
    await tab.element.locator("canvas").blur();
    await tab.has("ups", 1);
});

test("typing: by keys, by an input method, and by a phone's keyboard", async (t) => {
    const tab = await site.play(
        t,
        site.export(`<scene w="400" h="300"><var id="name" val="''"/>
        <obj w="400" h="300" text="{name}"><st id="idle"><click go="typing"/></st>
        <st id="typing"><typing var="name"/><key code="Enter" go="idle"/></st></obj></scene>`),
        phone,
    );
    const field = tab.page.getByRole("textbox");
    assert.equal(await field.isVisible(), false, "no keyboard comes up before the scene listens");
    await tab.page.touchscreen.tap(180, 370);
    await becomes(() => tab.element.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.localName), "input");
    await tab.page.keyboard.type("Ann x");
    await tab.page.keyboard.press("Backspace");
    await tab.has("name", "Ann ");

    const devtools = await tab.page.context().newCDPSession(tab.page);
    await devtools.send("Input.imeSetComposition", { text: "nihao", selectionStart: 5, selectionEnd: 5 });
    await devtools.send("Input.insertText", { text: "你好" });
    await tab.has("name", "Ann 你好");
    await tab.page.evaluate(() => document.execCommand("delete")); // a phone's Backspace edits, and is no key
    await tab.has("name", "Ann 你");
    await tab.page.keyboard.press("Enter");
    await field.waitFor({ state: "hidden" });
});

async function swipe(tab, ...points) {
    const devtools = await tab.page.context().newCDPSession(tab.page);
    for (const [step, [x, y]] of points.entries())
        await devtools.send("Input.dispatchTouchEvent", {
            type: step ? "touchMove" : "touchStart",
            touchPoints: [{ x, y }],
        });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a finger drags what can be dragged, and otherwise scrolls the page", async (t) => {
    const touch = { hasTouch: true };
    const tab = await site.play(t, inLongPage(dragging), touch);
    await swipe(tab, [50, 90], [90, 20], [150, 90]);
    await tab.has("drops", 1);
    await tab.has("on", 0);
    assert.deepEqual([await tab.call("get", "left"), await scrollOf(tab)], [100, 0]);

    const deaf = await site.play(t, inLongPage('<scene w="400" h="300"><obj/></scene>'), touch);
    await swipe(deaf, [50, 250], [50, 150], [50, 50]);
    await becomes(async () => (await scrollOf(deaf)) > 0, true);
});

test("memory pairs is won by touch, on a phone", async (t) => {
    const tab = await site.tab(t, phone);
    const game = site.export(path.join(source, "scenes/pairs.xml"));
    site.write(
        `${game}index.html`,
        fs.readFileSync(site.path(`${game}index.html`), "utf8").replace(" autofocus", ' seed="1"'),
    );
    await tab.stopClock();
    await tab.open(game);
    const scale = 360 / 800;
    let now = 0;
    for (const [, time, card] of fs
        .readFileSync(path.join(source, "tests/playthroughs/pairs.test"), "utf8")
        .matchAll(/^(\d+) click on card\[(\d+)]/gm)) {
        const [x, y] = [105 + (card % 6) * 118, 178 + Math.floor(card / 6) * 154];
        await tab.pass(time - now);
        now = time;
        await tab.page.touchscreen.tap(x * scale, 370 + (y - 300) * scale);
    }
    await tab.pass(2000);
    assert.ok((await tab.text()).includes("in 10 tries"));
});
