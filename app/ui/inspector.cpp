#include "app/ui/inspector.hpp"

#include "app/io/output.hpp"
#include "app/ui/object_report.hpp"
#include "engine/base/text.hpp"
#include "engine/scene/object_names.hpp"

#include <fmt/core.h>

#include <cmath>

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

std::string causeOf(const World& world, const Transition& transition) {
    if (transition.cause != none)
        return tagAndPlace(world.scene(), transition.cause);
    return transition.time == world.state().startedAt ? "the start" : "hand";
}

/// The topmost first.
std::vector<ObjectId> objectsAt(const World& world, Vec point) {
    std::vector<ObjectId> under;
    std::copy_if(world.drawOrder().rbegin(), world.drawOrder().rend(), std::back_inserter(under),
                 [&](ObjectId object) { return world.covers(object, point); });
    return under;
}

void drawPointerPlace(const draw::Letterbox& box) {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec pixel = Vec{io.MousePos.x, io.MousePos.y} * io.DisplayFramebufferScale.x;
    if (!ImGui::IsMousePosValid() || !box.holds(pixel))
        return;
    const Vec point = box.toScene(pixel);
    ImGui::SameLine(0, 16);
    ImGui::AlignTextToFramePadding();
    text(fmt::format("x {}  y {}", std::floor(point.x), std::floor(point.y)), ink::accent);
}

} // namespace

/// After a reload, the object of the same name stays picked.
void Inspector::follow(const World& world) {
    if (scene_ == world.sharedScene())
        return;
    for (ObjectId* const object : {&picked_, &cover_}) {
        const std::string name = *object == none ? "" : nameToFind(*scene_, *object);
        *object = name.empty() ? none : findObject(world.scene(), name);
    }
    scene_ = world.sharedScene();
    names_.clear();
    for (const ObjectId object : scene_->objects.ids())
        names_.push_back(nameOf(*scene_, object));
    search();
}

ObjectId Inspector::pickedIn(const World& world) {
    follow(world); // a key may come between a reload and its first frame
    return picked_;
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
    const std::vector<ObjectId> under = objectsAt(world, point);
    const auto isOfPicked = [&](ObjectId object) {
        return picked_ != none && RangeOf<ObjectId>{picked_, scene_->kindOf(picked_).family}.has(object);
    };
    const bool isHeld = std::ranges::any_of(under, isOfPicked) &&
                        (cover_ == none || under.front() == cover_ || isOfPicked(under.front()));
    heldAt_ = isHeld ? std::optional(point) : std::nullopt;
    if (!isHeld)
        pickAmong(under, 0);
}

void Inspector::endPick(const World& world, bool hasMoved) {
    follow(world);
    const std::optional<Vec> point = std::exchange(heldAt_, std::nullopt);
    if (!point || hasMoved)
        return;
    const std::vector<ObjectId> under = objectsAt(world, *point);
    const auto next = static_cast<std::size_t>(std::ranges::find(under, picked_) - under.begin()) + 1;
    pickAmong(under, next < under.size() ? next : 0);
}

void Inspector::pickAmong(const std::vector<ObjectId>& under, std::size_t depth) {
    picked_ = under.empty() ? none : under[depth];
    cover_ = under.empty() ? none : under.front();
    scrollsToPicked_ = true;
}

void Inspector::pickByName(ObjectId object) {
    picked_ = object;
    cover_ = none;
}

void Inspector::draw(const Project& project, const World& world, const FrameStats& stats, PanelArea area,
                     const draw::Letterbox& box, Actions& actions) {
    const Session& session = *project.session();
    follow(world);
    drawOutlines(world, box, picked_, showsOutlines_);

    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    beginPanel("inspector", area.corner, {0, 0}, area.size);
    ImGui::PopStyleVar();
    heading("Inspector");
    drawPointerPlace(box);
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
        if (matches_.size() == 1)
            pickByName(matches_.front());
    }
    const float rows =
        static_cast<float>(std::max<std::size_t>(names_.size(), 3)) * ImGui::GetTextLineHeightWithSpacing();
    drawList(world, std::min(rows + 2 * listPadding, area.size.y * 0.24F));

    const std::size_t asked = actions.size();
    drawPages(project, world, actions);
    if (actions.size() > asked && session.transport().isPaused)
        actions.emplace_back(Operation::Step); // or what has been tried would not show
    ImGui::End();
}

void Inspector::drawPages(const Project& project, const World& world, Actions& actions) {
    if (!ImGui::BeginTabBar("pages"))
        return;
    const auto page = [](const std::string& label, const auto& drawPage) {
        if (!ImGui::BeginTabItem(label.c_str()))
            return;
        ImGui::PushStyleColor(ImGuiCol_ChildBg, 0);
        ImGui::BeginChild("page");
        ImGui::PopStyleColor();
        drawPage();
        ImGui::EndChild();
        ImGui::EndTabItem();
    };
    const std::size_t warnings = project.messages().count(Severity::Warning);
    page("Object", [&] { details_.draw(world, picked_, actions); });
    page("Transitions", [&] { drawTransitions(*project.log(), world); });
    page("Presses", [&] { drawPresses(project.log()->pressesUpTo(world.now())); });
    page((warnings > 0 ? counted(warnings, "warning") : "Warnings") + "###warnings",
         [&] { drawWarnings(project.messages()); });
    ImGui::EndTabBar();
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
            pickByName(object);
        ImGui::PopID();
        ImGui::SameLine(listPadding);
        text(names_[object], object == picked_ ? ink::accent : ink::plain);
        ImGui::SameLine(0, 12);
        text(printable(scene_->stateName(machine.state), 40), machine.halted ? ink::error : ink::cool);
    });
    ImGui::EndChild();
}

void Inspector::drawTransitions(const RunLog& log, const World& world) {
    ImGui::Checkbox("Only the picked object", &logsOnlyPicked_);
    std::vector<Transition> shown = log.transitionsOf(world);
    std::erase_if(shown, [&](const Transition& transition) { return logsOnlyPicked_ && transition.object != picked_; });
    beginList("log", 0);
    drawRows(shown.size(), [&](std::size_t row) {
        const Transition& transition = shown[shown.size() - 1 - row];
        text(clockText(transition.time), ink::faint);
        ImGui::SameLine();
        ImGui::BeginGroup();
        text(names_[transition.object]);
        ImGui::SameLine();
        text(fmt::format("{} \u2192 {}", printable(scene_->stateName(transition.from), 30),
                         printable(scene_->stateName(transition.to), 30)),
             ink::cool);
        text("by " + causeOf(world, transition), ink::faint);
        ImGui::EndGroup();
    });
    ImGui::EndChild();
}

} // namespace sp::app
