#include "app/export/folder.hpp"

#include "app/export/targets.hpp"
#include "app/io/output.hpp"
#include "engine/files/native.hpp"
#include "engine/pack/names.hpp"

#include <fmt/core.h>
#include <libdeflate.h>

#include <deque>
#include <fstream>
#include <set>
#include <sstream>

namespace sp::app {
namespace fs = std::filesystem;
namespace {

/// Lists what the export wrote, a line to a file, so that the next one knows what it may replace.
constexpr const char* receiptName = ".scene-player-export";
using Receipt = std::set<std::string>;

std::string receiptLine(const std::string& name, std::string_view bytes) {
    return fmt::format("{:08x} {}", libdeflate_crc32(0, bytes.data(), bytes.size()), name);
}

std::string nameInReceipt(const std::string& line) {
    return files::Path(line.substr(line.find(' ') + 1)).normalised().text();
}

Receipt readReceipt(const fs::path& folder) {
    Receipt lines;
    const files::File file(folder / receiptName);
    std::istringstream text(file.exists() ? bytesOf(file) : "");
    for (std::string line; std::getline(text, line);) {
        if (pack::staysInside(nameInReceipt(line)))
            lines.insert(line);
    }
    return lines;
}

void writeReceipt(const Receipt& lines, const fs::path& folder) {
    std::string text;
    for (const std::string& line : lines)
        text += line + '\n';
    replaceFile(folder / receiptName, text);
}

bool isListed(const Receipt& receipt, const std::string& name, const fs::path& file) {
    if (!fs::is_regular_file(fs::symlink_status(file)))
        return false;
    std::ostringstream bytes; // a pack may be larger than any file that a scene can read
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return receipt.contains(receiptLine(name, std::move(bytes).str()));
}

} // namespace

void writeFolder(const Contents& contents, const fs::path& folder) {
    const auto pathOf = [&](const std::string& name) { return folder / files::native(name); };
    const Receipt old = readReceipt(folder);
    for (const auto& entry : contents)
        requireReplaceable(pathOf(entry.first),
                           [&](const files::File&) { return isListed(old, entry.first, pathOf(entry.first)); });

    Receipt made;
    std::deque<PendingFile> pending;
    for (const auto& [name, content] : contents) {
        std::error_code problem; // the file's own message tells of it
        fs::create_directories(pathOf(name).parent_path(), problem);
        const std::string bytes = bytesOf(content);
        pending.emplace_back(pathOf(name)).fill(bytes);
        made.insert(receiptLine(name, bytes));
    }

    // While the files change places the receipt covers both exports, in case this one is cut short.
    Receipt both = old;
    both.insert(made.begin(), made.end());
    writeReceipt(both, folder);
    for (PendingFile& file : pending)
        file.commit();
    for (const std::string& line : old) {
        if (const std::string name = nameInReceipt(line); !contents.contains(name) && isListed(old, name, pathOf(name)))
            fs::remove(pathOf(name));
    }
    writeReceipt(made, folder);
}

} // namespace sp::app
