#include "app/ui/inspector.hpp"

#include "app/ui/object_report.hpp"
#include "engine/base/text.hpp"

#include <fmt/core.h>

namespace sp::app {
namespace {

constexpr float listPadding = 6;

/// A height of 0 takes what is left.
void beginList(const char* id, float height) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {listPadding, listPadding});
    ImGui::BeginChild(id, {0, height}, true);
    ImGui::PopStyleVar();
}

std::u32string folded(std::string_view words) {
    std::u32string letters = codePoints(words);
    std::ranges::transform(letters, letters.begin(), foldCase);
    return letters;
}

std::string causeOf(const Scene& scene, CommandId id) {
    if (id == none)
        return "the start";
    const Location where = scene.sources.locate(scene.commands[id].line);
    return fmt::format("{}, {}:{}", name(scene.commands[id].tag), printable(where.file->path.name(), 40), where.line);
}

} // namespace

/// After a reload, the object of the same name stays picked.
void Inspector::follow(const World& world) {
    if (scene_ == world.sharedScene())
        return;
    const std::string pickedName = picked_ == none ? "" : names_[picked_];
    scene_ = world.sharedScene();
    names_.clear();
    picked_ = none;
    for (const ObjectId object : scene_->objects.ids()) {
        names_.push_back(nameOf(*scene_, object));
        if (picked_ == none && names_.back() == pickedName)
            picked_ = object;
    }
    search();
}

void Inspector::search() {
    const std::u32string query = folded(trim(query_.data()));
    matches_.clear();
    for (ObjectId object{0}; object < names_.size(); ++object) {
        if (query.empty() || folded(names_[object]).find(query) != std::u32string::npos)
            matches_.push_back(object);
    }
}

void Inspector::pick(const World& world, Vec point) {
    follow(world);
    std::vector<ObjectId> under;
    std::ranges::copy_if(world.drawOrder(), std::back_inserter(under),
                         [&](ObjectId object) { return world.covers(object, point); });
    const auto current = std::ranges::find(under, picked_);
    if (!under.empty())
        picked_ = current == under.begin() ? under.back() : *std::prev(current);
    scrollsToPicked_ = true;
}

void Inspector::draw(const Session& session, const FrameStats& stats, PanelArea area, const draw::Letterbox& box) {
    const World& world = session.world();
    follow(world);
    drawOutlines(world, box, picked_, showsOutlines_);

    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    beginPanel("inspector", area.corner, {0, 0}, area.size);
    ImGui::PopStyleVar();
    heading("Inspector");
    ImGui::SameLine(ImGui::GetContentRegionMax().x - 86);
    ImGui::Checkbox("Outlines", &showsOutlines_);
    wrappedText(fmt::format("{}   {}   {}", clockText(session.transport().time), counted(names_.size(), "object"),
                            counted(stats.drawCalls, "draw call")),
                ink::faint);
    wrappedText(fmt::format("tick {:.3f} ms   frame {:.1f} ms", session.tickMilliseconds(), stats.frameMilliseconds),
                ink::faint);

    ImGui::SetNextItemWidth(-1);
    if (ImGui::InputTextWithHint("##search", "Search objects", query_.data(), query_.size())) {
        search();
        picked_ = matches_.size() == 1 ? matches_.front() : picked_;
    }
    const float rows =
        static_cast<float>(std::max<std::size_t>(names_.size(), 3)) * ImGui::GetTextLineHeightWithSpacing();
    drawList(world, std::min(rows + 2 * listPadding, area.size.y * 0.24F));

    if (ImGui::BeginTabBar("pages")) {
        if (ImGui::BeginTabItem("Object")) {
            ImGui::PushStyleColor(ImGuiCol_ChildBg, 0);
            ImGui::BeginChild("details");
            ImGui::PopStyleColor();
            if (picked_ == none)
                wrappedText("Pick an object in the list, or Ctrl+click it in the scene; again for the one beneath.",
                            ink::faint);
            else
                drawDetails(world, picked_);
            drawVariables(world, none, "Shared variables");
            ImGui::EndChild();
            ImGui::EndTabItem();
        }
        if (ImGui::BeginTabItem("Transitions")) {
            drawLog(session);
            ImGui::EndTabItem();
        }
        ImGui::EndTabBar();
    }
    ImGui::End();
}

void Inspector::drawList(const World& world, float height) {
    beginList("objects", height);
    if (std::exchange(scrollsToPicked_, false)) {
        const auto row = std::ranges::lower_bound(matches_, picked_) - matches_.begin();
        ImGui::SetScrollY(static_cast<float>(row) * ImGui::GetTextLineHeightWithSpacing() - height / 2);
    }
    drawRows(matches_.size(), [&](std::size_t row) {
        const ObjectId object = matches_[row];
        const Machine& machine = world.machine(object);
        ImGui::PushID(static_cast<int>(object));
        if (ImGui::Selectable("##row", object == picked_))
            picked_ = object;
        ImGui::PopID();
        ImGui::SameLine(listPadding);
        text(names_[object], object == picked_ ? ink::accent : ink::plain);
        ImGui::SameLine(0, 12);
        text(printable(scene_->stateName(machine.state), 40), machine.halted ? ink::error : ink::cool);
    });
    ImGui::EndChild();
}

void Inspector::drawLog(const Session& session) {
    ImGui::Checkbox("Only the picked object", &logsOnlyPicked_);
    std::vector<const Transition*> shown;
    for (const Transition& transition : session.transitions()) {
        if (!logsOnlyPicked_ || transition.object == picked_)
            shown.push_back(&transition);
    }
    beginList("log", 0);
    drawRows(shown.size(), [&](std::size_t row) {
        const Transition& transition = *shown[shown.size() - 1 - row];
        text(clockText(transition.time), ink::faint);
        ImGui::SameLine();
        ImGui::BeginGroup();
        text(names_[transition.object]);
        ImGui::SameLine();
        text(fmt::format("{} \u2192 {}", printable(scene_->stateName(transition.from), 30),
                         printable(scene_->stateName(transition.to), 30)),
             ink::cool);
        text("by " + causeOf(*scene_, transition.cause), ink::faint);
        ImGui::EndGroup();
    });
    ImGui::EndChild();
}

} // namespace sp::app
