import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { Site, source } from "./support.js";

const site = await Site.open();
after(() => site.close());

test("the gallery leads to every bundled scene", async (t) => {
    execFileSync(path.join(source, "scripts/gallery"), [site.path("gallery")], { stdio: "pipe" });
    const tab = await site.tab(t);
    await tab.goto("gallery/");
    const scenes = fs.readdirSync(path.join(source, "scenes")).filter((name) => name.endsWith(".xml"));
    assert.equal(await tab.page.getByRole("link").count(), scenes.length);
    const widths = await tab.page.locator("img").evaluateAll((all) => all.map((picture) => picture.naturalWidth));
    assert.deepEqual(new Set(widths), new Set([560]));
    await tab.page.getByRole("link", { name: "Memory pairs" }).click();
    await tab.page.getByRole("region").getByText("Found 0 of 9").waitFor({ state: "attached" });
});
