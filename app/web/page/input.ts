import type { Engine } from "./engine.ts";
import { keyName } from "./keys.ts";
import type { View } from "./view.ts";

/** Lets time catch up, and makes the call. It gives nothing if the game has ended. */
export type Send = <Result>(call: (engine: Engine) => Result) => Result | undefined;

/** In the order of their bits in `buttons`. */
const buttonNames = ["left", "right", "middle"];
/** A notch of the wheel in pixels, lines and pages, which is the order of `deltaMode`. */
const notch = [100, 3, 1];
/** The field always holds this, or a phone's keyboard would not report a Backspace. */
const filler = "\u200b";

/** Passes on what happens to the view. Whatever the scene has no use for stays the page's. */
export function listen(view: View, send: Send, signal: AbortSignal): void {
    listenToPointer(view, send, signal);
    listenToKeys(view, send, signal);
    listenToTyping(view.field, send, signal);
}

function listenToPointer(view: View, send: Send, signal: AbortSignal): void {
    const { canvas } = view;
    const pointOf = ({ offsetX, offsetY }: MouseEvent): [number, number] => [
        (offsetX * canvas.width) / canvas.clientWidth,
        (offsetY * canvas.height) / canvas.clientHeight,
    ];
    let held = 0;
    // A second button comes as a move, so presses and releases are told from the buttons that are down.
    const follow = (event: PointerEvent) => {
        if (!event.isPrimary) return;
        const buttons = event.type === "pointerdown" || held ? event.buttons : 0;
        const changed = held ^ buttons;
        held = buttons;
        send((engine) => {
            if (!changed) engine.call("pointerMove", ...pointOf(event));
            buttonNames.forEach((name, bit) => {
                if (changed & (1 << bit)) engine.call("click", ...pointOf(event), name, (held & (1 << bit)) !== 0);
            });
        });
    };
    const on = <Type extends keyof HTMLElementEventMap>(type: Type, act: (event: HTMLElementEventMap[Type]) => void) =>
        canvas.addEventListener(type, act, { signal, passive: false });

    on("pointerdown", (event) => {
        canvas.setPointerCapture(event.pointerId);
        follow(event);
    });
    on("pointermove", follow);
    on("pointerup", follow);
    on("pointerleave", (event) => event.isPrimary && send((engine) => engine.call("pointerLeave")));
    on("pointercancel", () => {
        held = 0;
        send((engine) => engine.call("blur"));
    });
    // The browser would move the focus from the field to the canvas, and close a phone's keyboard.
    on("mousedown", (event) => {
        event.preventDefault();
        view.focus();
    });
    on("contextmenu", (event) => event.preventDefault());
    on("wheel", (event) => {
        if (event.ctrlKey || event.deltaY === 0) return; // a zoom, or sideways
        const notches = event.deltaY / (notch[event.deltaMode] ?? 1);
        if (send((engine) => engine.call("wheel", ...pointOf(event), notches))) event.preventDefault();
    });
}

function listenToKeys({ stage, field }: View, send: Send, signal: AbortSignal): void {
    /** By `code`. A key comes up under the name that it went down with, whatever Shift has done meanwhile. */
    const held = new Map<string, string>();
    const follow = (event: KeyboardEvent) => {
        const isDown = event.type === "keydown";
        if (isDown && (event.isComposing || event.key === "Process")) return;
        const name = held.get(event.code) ?? keyName(event);
        if (isDown) held.set(event.code, name);
        else held.delete(event.code);
        const control = event.ctrlKey || event.metaKey;
        const isTaken = send((engine) => engine.call("key", name, isDown, control, event.altKey, event.repeat));
        const types = event.target === field && ([...event.key].length === 1 || event.key === "Dead");
        if (isTaken && !types) event.preventDefault();
        if (!isDown && event.key === "Meta") letGo(); // on a Mac, no key comes up while Command is down
    };
    const letGo = () => {
        held.clear();
        send((engine) => engine.call("blur"));
    };
    stage.addEventListener("keydown", follow, { signal });
    stage.addEventListener("keyup", follow, { signal });
    stage.addEventListener("focusout", (event) => stage.contains(event.relatedTarget as Node) || letGo(), { signal });
}

/** The field shows what an input method is composing, and hands on each text once it is settled. */
function listenToTyping(field: HTMLInputElement, send: Send, signal: AbortSignal): void {
    const reset = () => {
        field.value = filler;
        field.classList.remove("composing");
    };
    const take = () => {
        const { value } = field;
        reset();
        send((engine) => {
            if (value !== "") engine.call("type", value.replace(filler, ""));
            else for (const isDown of [true, false]) engine.call("key", "Backspace", isDown, false, false, false);
        });
    };
    reset();
    field.addEventListener("compositionstart", () => field.classList.add("composing"), { signal });
    field.addEventListener("compositionend", take, { signal });
    field.addEventListener("input", (event) => (event as InputEvent).isComposing || take(), { signal });
}
