#include "engine/files/accents.hpp"

#include "engine/base/text.hpp"
#include "engine/files/native.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <istream>
#include <iterator>
#include <span>

namespace sp::files {
namespace {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

std::string decomposed(const std::string& name) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> apart(
        utf8proc_NFD(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
    return apart ? reinterpret_cast<const char*>(apart.get()) : name;
}

class AccentsAlike final : public Source {
public:
    explicit AccentsAlike(std::shared_ptr<const Source> source) : source_(std::move(source)) {}

    [[nodiscard]] Status status(const Path& path) const override { return source_->status(asStored(path)); }
    [[nodiscard]] Path identity(const Path& path) const override { return source_->identity(asStored(path)); }
    [[nodiscard]] std::vector<std::string> list(const Path& folder, std::size_t most) const override {
        return source_->list(asStored(folder), most);
    }
    [[nodiscard]] std::unique_ptr<std::istream> open(const Path& path) const override {
        return source_->open(asStored(path));
    }

private:
    [[nodiscard]] bool has(const Path& path) const { return source_->status(path).kind != Status::Kind::Missing; }

    /// Part by part, as a folder may have been named on one system and its files on another.
    [[nodiscard]] Path asStored(const Path& path) const {
        if (isAscii(path.text()) || has(path))
            return path;
        Path stored;
        for (const Path part : native(path)) {
            const std::array<Path, 3> forms = {part, composed(part.text()), decomposed(part.text())};
            const auto found = std::ranges::find_if(forms, [&](const Path& form) { return has(stored / form); });
            stored = stored / (found != forms.end() ? *found : part);
        }
        return stored;
    }

    std::shared_ptr<const Source> source_;
};

} // namespace

/// It only joins, where utf8proc_NFC would take apart first, which the web's lean player has no tables for.
std::string composed(std::string name) {
    if (isAscii(name))
        return name;
    const std::u32string written = codePoints(name);
    std::vector<utf8proc_int32_t> points(written.begin(), written.end());
    const auto count = static_cast<std::size_t>(utf8proc_normalize_utf32(
        points.data(), std::ssize(points), static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE)));
    if (count == points.size()) // so a name that is not UTF-8 stays as it is
        return name;
    name.clear();
    for (const utf8proc_int32_t point : std::span(points).first(count))
        utf8::unchecked::append(static_cast<char32_t>(point), std::back_inserter(name));
    return name;
}

std::shared_ptr<const Source> withAccentsAlike(std::shared_ptr<const Source> source) {
    return std::make_shared<const AccentsAlike>(std::move(source));
}

} // namespace sp::files
