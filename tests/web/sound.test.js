import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { becomes, Site } from "./support.js";

const site = await Site.open();
after(() => site.close());

/** A sound card whose clock is the page's, and which notes what it is given to play. */
function listenIn() {
    window.blocks = [];
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
        state = "running";
        #began = performance.now();
        constructor(options) {
            super(options);
            contexts.push(this);
        }
        get currentTime() {
            return (performance.now() - this.#began) / 1000;
        }
        async resume() {
            this.state = "running";
        }
        async suspend() {
            this.state = "suspended";
        }
    };
    AudioBufferSourceNode.prototype.start = function (time) {
        blocks.push({ frame: time * 48000, samples: [...this.buffer.getChannelData(0)] });
    };
}

test("sound starts at the first gesture, has no gaps, and lets the device rest", async (t) => {
    // Whole waves, at a rate that has to be changed, in a loop that goes round many times.
    execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", "sine=500:r=22050:d=0.2", site.path("hum.wav")]);
    const hum = '<res id="hum" file="hum.wav"/>';
    site.write(
        "next.xml",
        `<scene>${hum}<obj><play res="hum" loop="1"/><key code="S"><play res="hum" stop="1"/></key></obj></scene>`,
    );
    const tab = await site.tab(t);
    await tab.stopClock();
    await tab.page.addInitScript(listenIn);
    await tab.open(
        site.export(`<scene>${hum}<obj><play res="hum" loop="1"/><key code="N" scene="next.xml"/></obj></scene>`),
    );
    const { page } = tab;
    const after = (ms, question) => () => page.clock.runFor(ms).then(() => page.evaluate(question));
    await page.clock.runFor(500);
    assert.equal(await page.evaluate("contexts.length"), 0);

    await page.mouse.click(10, 10);
    await becomes(after(20, "blocks.some((block) => block.samples.some(Boolean))"), true);
    await page.clock.runFor(200);
    await page.evaluate("blocks.length = 0");
    await page.clock.runFor(1000);
    await page.keyboard.press("n");
    await page.clock.runFor(1000);
    const blocks = await page.evaluate("blocks");
    for (const [before, block] of blocks.slice(1).entries())
        assert.ok(Math.abs(block.frame - blocks[before].frame - blocks[before].samples.length) < 1e-3);
    const samples = blocks.flatMap((block) => block.samples);
    assert.ok(samples.length > 1.5 * 48000);
    // In a steady tone, each sample follows from the two before it.
    const turn = 2 * Math.cos((2 * Math.PI * 500) / 48000);
    const slips = samples
        .slice(2)
        .filter((sample, at) => Math.abs(sample - turn * samples[at + 1] + samples[at]) > 1e-3);
    assert.deepEqual([slips.length, samples.slice(-100).some((sample) => sample > 0.1)], [0, true]);

    await page.keyboard.press("s");
    await becomes(after(1000, "contexts[0].state"), "suspended");
});
