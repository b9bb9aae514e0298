#include "engine/load/build/header.hpp"

#include "engine/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::load {
namespace {

/// The name becomes that of a folder, so nothing in it may lead to another.
void checkGameName(Reporter& reporter, const Attribute& game) {
    if (!std::ranges::all_of(game.value, [](char c) { return isWordByte(c) || c == '-'; }))
        reporter.error(game, "it names a folder, so it can have only letters, digits, - and _");
    else if (codePoints(game.value).size() > limits::gameNameCharacters)
        reporter.error(game, fmt::format("it has more characters than the limit of {}", limits::gameNameCharacters));
    else if (files::isDeviceName(game.value))
        reporter.error(game, "it names a folder, and Windows keeps this name for a device");
}

} // namespace

void readHeader(Draft& draft, const Node& root) {
    Scene& scene = draft.scene;
    scene.title = scene.file.name();
    if (const Attribute* const title = root.find(Attr::Nm)) {
        scene.title = title->value;
        draft.noteString(title->value, title->line);
    }
    scene.width = static_cast<Index>(draft.literalOr(root.find(Attr::W), scene.width));
    scene.height = static_cast<Index>(draft.literalOr(root.find(Attr::H), scene.height));
    scene.background = fromNumber<Color>(draft.literalOr(root.find(Attr::Bg), toNumber(scene.background)));
    scene.autosave = fromNumber<Index>(draft.literalOr(root.find(Attr::Autosave), toNumber(scene.autosave)));
    const Attribute* const game = root.find(Attr::Game);
    if (game == nullptr)
        return;
    scene.game = game->value;
    checkGameName(draft.reporter, *game);
}

} // namespace sp::load
