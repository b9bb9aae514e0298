// Saved games, in the browser's local storage. It writes a text whole or not at all, and at once, as a page that is
// being closed needs. Where the browser refuses storage, even naming `localStorage` throws.

const prefixOf = (game: string) => `scene-player/${game}/`;

export const storage = {
    list(game: string): string[] {
        try {
            const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(game)));
            return keys.map((key) => key.slice(prefixOf(game).length));
        } catch {
            return [];
        }
    },

    read(game: string, name: string): string | null {
        try {
            return localStorage.getItem(prefixOf(game) + name);
        } catch {
            return null;
        }
    },

    /** With no text, removes it. Gives null, or why it has failed. */
    write(game: string, name: string, text: string | null): string | null {
        try {
            if (text === null) localStorage.removeItem(prefixOf(game) + name);
            else localStorage.setItem(prefixOf(game) + name, text);
            return null;
        } catch (error) {
            return error instanceof DOMException && error.name === "QuotaExceededError"
                ? "the browser's storage is full"
                : "the browser lets this page store nothing";
        }
    },
};
