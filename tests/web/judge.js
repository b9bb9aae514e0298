import assert from "node:assert/strict";
import fs from "node:fs";
import { native, nativeOutput } from "./support.js";

/** Two rasterisers disagree on some of the pixels that an edge runs through. */
const mostUnlike = 0.004;

/** Compares a game at `src` in the browser with a scene's file in the native player. */
export class Judge {
    static async open(site) {
        const page = await site.browser.newPage();
        await page.goto(`${site.origin}/${site.pageWithDriver()}`);
        return Object.assign(new Judge(), { site, page });
    }

    /** What a fresh element prints, or the messages of a load that fails. */
    trace(src, times, input) {
        return this.page.evaluate(
            ([src, times, input]) => {
                const element = document.body.appendChild(document.createElement("scene-player"));
                element.setAttribute("src", src);
                element.style.width = "16px";
                element.pause();
                return element
                    .trace(times, input)
                    .catch((error) => ({ messages: error.message }))
                    .finally(() => element.remove());
            },
            [src, times, input],
        );
    }

    async checkTrace(scene, src, times, input = "") {
        const { stdout } = native("trace", scene, "--at", times.join(), "--input", this.site.write("input", input));
        assert.notEqual(stdout, "");
        assert.equal(await this.trace(src, times, input), stdout);
    }

    async checkPixels(scene, src, time, input = "") {
        const png = this.site.path("native.png");
        nativeOutput("render", scene, "--at", `${time}`, "--input", this.site.write("input", input), "-o", png);
        const size = [16, 20].map((at) => fs.readFileSync(png).readUInt32BE(at));
        const share = await this.page.evaluate(
            async ([src, time, input, size]) => {
                localStorage.clear();
                const game = await drive(src, input, ...size);
                return shareUnlike(await game.frameAt(time), "native.png").finally(game.close);
            },
            [src, time, input, size],
        );
        assert.ok(share <= mostUnlike, `at ${time} ms, ${(100 * share).toFixed(2)}% of the pixels differ`);
    }
}
