// The types of the <scene-player> element, which scene-player.js defines.

interface ScenePlayerElement extends HTMLElement {
    /** Kept at the first frame, or broken with an Error that has the load's messages. */
    readonly ready: Promise<void>;
    /** A shared variable, or one item of a list, such as `got[3]`. Undefined if the game has had none of that name. */
    get(name: string): number | string | undefined;
    /** Assigns one at the next tick, as an input event. */
    set(name: string, value: number | string): void;
    pause(): void;
    play(): void;
    /** What `scene-player trace --at` prints for these times, in milliseconds, and this input file's text. */
    trace(times: readonly number[], input?: string): Promise<string>;

    addEventListener(
        type: "change",
        listener: (event: CustomEvent<{ name: string; value: number | string }>) => void,
        options?: boolean | AddEventListenerOptions,
    ): void;
    addEventListener<Type extends keyof HTMLElementEventMap>(
        type: Type,
        listener: (event: HTMLElementEventMap[Type]) => void,
        options?: boolean | AddEventListenerOptions,
    ): void;
    addEventListener(...values: Parameters<EventTarget["addEventListener"]>): void;
}

interface HTMLElementTagNameMap {
    "scene-player": ScenePlayerElement;
}
