// Runs in the page: the `mover` workload of workloads.py for each peer, and the timing that all share.

const startOf = (i) => ({ x: (i * 37) % 1200, y: (i * 91) % 640 });
const durationOf = (i) => 300 + ((i * 7) % 400);

/** GSAP's two ways to do it: one timeline that repeats, and a new tween for each state. */
const animators = {
    timeline(object, duration) {
        const line = gsap.timeline({ repeat: -1 });
        for (let leg = 1; leg <= 4; leg++) {
            const out = leg % 2;
            line.to(object, {
                x: object.x + 40 * out,
                y: object.y + 20 * out,
                angle: 90 * leg,
                alpha: 1 - out / 2,
                duration,
            });
        }
    },
    states(object, duration, sign = 1) {
        const { x, y, angle } = object;
        const onComplete = () => animators.states(object, duration, -sign);
        gsap.to(object, {
            x: x + 40 * sign,
            y: y + 20 * sign,
            angle: angle + 90,
            alpha: sign > 0 ? 0.5 : 1,
            duration,
            onComplete,
        });
    },
};

/** Gives what runs one tick. */
function animate(objects, variant) {
    gsap.ticker.remove(gsap.updateRoot);
    gsap.updateRoot(0);
    gsap.defaults({ ease: "none", lazy: false });
    for (const [i, object] of objects.entries()) animators[variant](object, durationOf(i) / 1000);
    let ticks = 0;
    return () => gsap.updateRoot(++ticks / 100);
}

window.gsapTick = (count, variant) =>
    animate(
        Array.from({ length: count }, (_, i) => ({ ...startOf(i), angle: 0, alpha: 1 })),
        variant,
    );

window.pixiFrame = async (count, variant) => {
    const renderer = await PIXI.autoDetectRenderer({ width: 1280, height: 720, preference: "webgl" });
    const { source } = await PIXI.Assets.load("sheet.png");
    const cell = (i) => new PIXI.Rectangle((i % 4) * 32, Math.floor(i / 4) * 32, 32, 32);
    const cells = Array.from({ length: 16 }, (_, i) => new PIXI.Texture({ source, frame: cell(i) }));
    const stage = new PIXI.Container();
    for (let i = 0; i < count; i++)
        stage.addChild(new PIXI.Sprite({ texture: cells[i % 16], anchor: 0.5, ...startOf(i) }));
    const tick = animate(stage.children, variant);
    return () => {
        tick();
        renderer.render(stage);
    };
};

/** Gives the milliseconds from navigation to the first frame. */
window.phaserStart = (count) =>
    new Promise((resolve) => {
        const scene = {
            preload() {
                this.load.spritesheet("sheet", "sheet.png", { frameWidth: 32, frameHeight: 32 });
            },
            create() {
                for (let i = 0; i < count; i++) {
                    const targets = this.add.image(startOf(i).x, startOf(i).y, "sheet", i % 16);
                    const to = { x: "+=40", y: "+=20", angle: 90, alpha: 0.5 };
                    this.tweens.add({ targets, ...to, duration: durationOf(i), yoyo: true, repeat: -1 });
                }
                this.game.events.once("postrender", () => resolve(performance.now()));
            },
        };
        new Phaser.Game({ type: Phaser.WEBGL, width: 1280, height: 720, banner: false, scene });
    });

/** Milliseconds a tick. By the end of the warm-up, the browser has compiled what is hot, and each state has changed. */
window.timeTicks = async (tick) => {
    const run = (leastTicks, leastMs) => {
        const began = performance.now();
        let ticks = 0;
        for (; ticks < leastTicks || performance.now() - began < leastMs; ticks += 10)
            for (let i = 0; i < 10; i++) tick();
        return (performance.now() - began) / ticks;
    };
    run(70, 1000);
    await new Promise(setTimeout);
    return run(70, 2000);
};

/** The median milliseconds of script a frame. Each waits until the last is drawn, so that none waits in a call. */
window.timeFrames = async (frame) => {
    const times = [];
    for (let i = 0; i < 30; i++) {
        const began = performance.now();
        frame();
        times.push(performance.now() - began);
        const gl = contexts.at(-1);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        await new Promise(requestAnimationFrame);
    }
    return times.slice(15).sort((a, b) => a - b)[7];
};

window.contexts = [];
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === "webgl2") contexts.push(context);
    return context;
};
