/** The keys whose `code` in a browser is not their name in a scene. */
const renamed: Record<string, string> = {
    ControlLeft: "LControl",
    ControlRight: "RControl",
    ShiftLeft: "LShift",
    ShiftRight: "RShift",
    AltLeft: "LAlt",
    AltRight: "RAlt",
    MetaLeft: "LSystem",
    MetaRight: "RSystem",
    ContextMenu: "Menu",
    BracketLeft: "LBracket",
    BracketRight: "RBracket",
    Backquote: "Tilde",
    Minus: "Hyphen",
    NumpadDecimal: "Period",
};

/** The signs that another layout may have on another key than the US one does. */
const signs: Record<string, string> = { ",": "Comma", ".": "Period", ";": "Semicolon", "-": "Hyphen", "/": "Slash" };

/** A key is named for the Latin letter or the digit on it, and otherwise as on a US keyboard. */
export function keyName({ code, key, shiftKey }: KeyboardEvent): string {
    if (/^[a-z]$/i.test(key)) return key;
    const isPlainSign = !shiftKey && !/^(Digit|Numpad)/.test(code) && key in signs;
    const name = isPlainSign ? signs[key] : renamed[code];
    return name ?? (code || key).replace(/^(Key|Digit|Arrow|Numpad(?!\d))/, "");
}
