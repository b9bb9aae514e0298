#include "engine/load/words/strings.hpp"

#include "app/cli/commands.hpp"
#include "app/io/output.hpp"
#include "app/platform/bundled.hpp"
#include "app/platform/durable.hpp"
#include "engine/base/text.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/file.hpp"
#include "engine/load/words/xliff.hpp"
#include "engine/load/words/xliff_update.hpp"
#include "engine/pack/pack.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::app {
namespace {

/// `pt-BR` of `pt_BR.xlf` or `game.pt-BR.xlf`. Empty if the name does not end like a language's code.
std::string languageNamedBy(const std::filesystem::path& file) {
    std::string code = files::Path(file.stem()).text();
    code.erase(0, code.rfind('.') + 1);
    std::ranges::replace(code, '_', '-');
    const auto fits = [](char c) { return c == '-' || isDigit(c) || (toLower(c) >= 'a' && toLower(c) <= 'z'); };
    return std::min(code.find('-'), code.size()) == 2 && std::ranges::all_of(code, fits) ? code : "";
}

/// How the XLIFF file names a scene's file: from its own folder, as translators' tools expect.
std::string nameIn(const files::File& xliff, const files::Path& identity) {
    constexpr std::size_t longestPath = 4096;
    return printable(identity.relativeTo(xliff.identity().folder()).text(), longestPath);
}

[[noreturn]] void refuseToUpdate(const files::File& file, std::string_view cause) {
    throw Failure(fmt::format("{} is left as it is: {}", quotePath(file.path()), cause));
}

/// Its text, decoded. Empty if there is no such file yet.
std::string textToUpdate(const files::File& file) {
    try {
        std::string text = file.exists() ? file.read() : "";
        if (const std::optional<Flaw> flaw = files::decode(text))
            refuseToUpdate(file, flaw->message);
        return trim(text).empty() ? "" : text;
    } catch (const files::FileError& error) {
        refuseToUpdate(file, error.what());
    }
}

load::XliffUpdate updated(const files::File& file, const std::string& text, const load::Strings& strings) {
    std::vector<std::string> names;
    for (const files::Path& identity : strings.files)
        names.push_back(nameIn(file, identity));
    try {
        load::XliffUpdate update = load::updateXliff(text, strings.all, names);
        files::requireWithinLimit(update.text.size());
        return update;
    } catch (const Flaw& flaw) {
        refuseToUpdate(file, fmt::format("at line {}, {}", splitIntoLines({}, text).lineAt(flaw.offset), flaw.message));
    } catch (const files::LimitError& error) {
        refuseToUpdate(file, fmt::format("with these strings, {}", error.what()));
    }
}

files::File openFirstScene(const std::filesystem::path& file) {
    try {
        return pack::firstSceneOf(files::File(file));
    } catch (const files::FileError& error) {
        throw Failure(quotePath(file) + ": " + error.what());
    }
}

} // namespace

bool writeStrings(const StringsOptions& options) {
    if (!load::hasXliffExtension(options.output))
        throw UsageError("the strings are written as XLIFF, so the name after -o must end in .xlf");
    const files::File scene = openFirstScene(orBundled(options.scene));
    const load::Strings strings = load::listStrings(scene.path(), scene.source());
    writeMessages(strings.diagnostics.text());
    if (strings.diagnostics.hasErrors())
        return false;

    const files::File file(options.output);
    const std::string old = textToUpdate(file);
    const load::XliffUpdate update = updated(
        file, old.empty() ? load::emptyXliff(nameIn(file, scene.identity()), languageNamedBy(options.output)) : old,
        strings);
    if (update.text != old)
        replaceDurably(options.output, update.text);
    writeResult(fmt::format("{} of {} translated, {} new, {} no longer used\n", update.translated,
                            update.translated + update.waiting, update.added, update.unused));
    return true;
}

} // namespace sp::app
