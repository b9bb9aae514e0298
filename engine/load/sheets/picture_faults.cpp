#include "engine/load/sheets/picture_faults.hpp"

#include "engine/base/text.hpp"
#include "engine/picture/cache.hpp"
#include "engine/picture/verify.hpp"

#include <fmt/core.h>

namespace sp::load {
namespace {

/// Asks `faultOf` about each picture, in the order of Scene::pictures().
template <class FaultOf>
void addFaults(const Scene& scene, Diagnostics& messages, FaultOf faultOf) {
    for (const Resource& resource : scene.resources) {
        const auto* const sheet = std::get_if<Sheet>(&resource.content);
        if (sheet == nullptr)
            continue;
        for (const picture::SharedPicture& picture : sheet->pictures) {
            const std::optional<picture::Fault> fault = faultOf(picture);
            if (!fault)
                continue;
            const std::string name = picture->file().path().name();
            messages.add(fault->isOutOfMemory ? Severity::Error : Severity::Warning, scene.sources.locate(sheet->line),
                         fmt::format("file={}: {}{}", quote(sheet->file),
                                     sheet->file.ends_with(name) ? "" : "its picture " + quote(name) + ": ",
                                     fault->message),
                         "file=\"" + sheet->file + '"');
        }
    }
}

} // namespace

Diagnostics pictureFaults(const Scene& scene) {
    Diagnostics messages;
    addFaults(scene, messages,
              [](const picture::SharedPicture& picture) { return picture::Cache::shared().fault(picture); });
    return messages;
}

Diagnostics checkPictures(std::span<const Scene* const> scenes, const picture::ProgressReport& report) {
    std::vector<picture::SharedPicture> pictures;
    for (const Scene* const scene : scenes) {
        const std::vector<picture::SharedPicture> own = scene->pictures();
        pictures.insert(pictures.end(), own.begin(), own.end());
    }
    const std::vector<std::optional<picture::Fault>> faults = picture::verify(pictures, report);
    Diagnostics messages;
    auto next = faults.begin();
    for (const Scene* const scene : scenes)
        addFaults(*scene, messages, [&](const picture::SharedPicture&) { return *next++; });
    return messages;
}

} // namespace sp::load
