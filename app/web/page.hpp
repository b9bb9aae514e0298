#pragma once

#include <cstddef>
#include <string>

// What the page's script does for the player; page/engine.ts has the other side. A text is UTF-8, and ends in a zero.
#define SP_FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) name

namespace sp::web::page {

/// The next of the texts that the page has handed over.
std::string takeText();

/// The result of the call that is under way: a text, or why it has failed, or the room that it has to wait for.
void SP_FROM_PAGE(reply)(const char* text);
void SP_FROM_PAGE(fail)(const char* messages);
void SP_FROM_PAGE(waitFor)(const char* room);

/// The run has come to a scene.
void SP_FROM_PAGE(enter)(const char* room, const char* title, unsigned width, unsigned height);
/// A shared variable has this value now. `text` is null for a number.
void SP_FROM_PAGE(change)(const char* name, double number, const char* text);
/// For the author, in the browser's console.
void SP_FROM_PAGE(tellAuthor)(const char* messages);
/// For whoever is playing.
void SP_FROM_PAGE(notify)(const char* message);
/// "on", "off" or "toggle".
void SP_FROM_PAGE(fullscreen)(const char* how);
void SP_FROM_PAGE(quit)();

// These hand over texts, and say how many: the names; the text if there is one; and why the write has failed, if it
// has.
unsigned SP_FROM_PAGE(listStored)(const char* game);
bool SP_FROM_PAGE(readStored)(const char* game, const char* name);
/// With no text, it removes the name.
bool SP_FROM_PAGE(writeStored)(const char* game, const char* name, const char* text);

/// Has the browser decode a sound, in its own time. It gives a handle.
int SP_FROM_PAGE(openSound)(const char* name, const char* bytes, std::size_t size);
int SP_FROM_PAGE(soundRate)(int sound);
/// Writes stereo frames, and says how many. Negative while the sound is still being decoded.
int SP_FROM_PAGE(readSound)(int sound, std::size_t first, float* samples, std::size_t frames);
void SP_FROM_PAGE(closeSound)(int sound);

/// Of a whole JPEG file that the page has fetched. Both are 0 for any other bytes.
void SP_FROM_PAGE(measureJpeg)(const char* bytes, std::size_t size, unsigned* widthAndHeight);
/// False if the browser cannot.
bool SP_FROM_PAGE(decodeJpeg)(const char* bytes, std::size_t size, unsigned char* rgba);

} // namespace sp::web::page
