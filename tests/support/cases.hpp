#pragma once

#include <filesystem>
#include <string>

// A case is a scene with expectations, one a line, in its last comment:
//
//     input 500 click 120 80       a line of the input file
//     at 600 #door st=open x=12.5  fields of that object's trace line; vars.NAME for a variable
//     error 3 quote                an error at line 3 (3|4: either; hud.xml:3 in another file) with these words
//     warning 3 sheet.png          the same for a warning
//     pixel 600 10 20 #ff0000      for the tests that have a display
//
// A file of rules holds many short cases, each under a line `== What it shows`, with its expectations bare and any
// further files under `-- name.xml`. Every message must be expected, and these files lie beside each of them:
// sheet.png (4 x 2 frames of 16 px), ring.png (32 px, clear in the middle), click.wav, tick.wav and font.ttf.
namespace sp::test {

/// Checks a case that is a file of its own.
void checkCase(const std::filesystem::path& file);
/// Checks the rules in a text.
void checkRules(const std::string& rules);

} // namespace sp::test
