// Runs in the page: a game on the element's own parts, with time that passes only when it is told to.
import { Downloads } from "../../app/web/page/downloads.ts";
import { Engine } from "../../app/web/page/engine.ts";
import { Rooms } from "../../app/web/page/rooms.ts";

window.drive = async (src, input, width, height) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    const downloads = new Downloads(new AbortController().signal, () => {});
    const rooms = await Rooms.open(new URL(src, location), downloads, (module) => Engine.create(module, gl));
    const engine = await rooms.engine;
    await rooms.retrying(() => engine.call("start", rooms.start, src, "1", "en", input));
    engine.call("resize", width, height);
    return {
        engine,
        /** RGBA from the top down. */
        async frameAt(time) {
            for (let now = 0; now !== time; )
                now = await rooms.retrying(() => engine.call("advance", time - engine.call("advance", 0)));
            engine.call("drawFrame");
            const copy = new OffscreenCanvas(width, height).getContext("2d");
            copy.drawImage(canvas, 0, 0);
            return copy.getImageData(0, 0, width, height).data;
        },
        close: () => gl.getExtension("WEBGL_lose_context").loseContext(),
    };
};

/** The share of pixels that differ from a PNG's by more than 10 in any channel. */
window.shareUnlike = async (pixels, png) => {
    const image = await createImageBitmap(await (await fetch(png)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const wanted = context.getImageData(0, 0, image.width, image.height).data;
    let unlike = 0;
    for (let at = 0; at < wanted.length; at += 4)
        unlike += [0, 1, 2].some((channel) => !(Math.abs(pixels[at + channel] - wanted[at + channel]) <= 10));
    return (4 * unlike) / wanted.length;
};
