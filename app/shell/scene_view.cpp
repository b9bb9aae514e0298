#include "app/shell/scene_view.hpp"

#include <epoxy/gl.h>

#include <utility>

namespace sp::app {

SceneView::SceneView(const Wakeup& wakeup) {
    picture::Cache::shared().onArrival([&wakeup] { wakeup.signal(); });
}

SceneView::~SceneView() {
    picture::Cache::shared().onArrival({});
}

void SceneView::prefetch(const Project& project) {
    if (const Session* const session = project.session())
        picture::Cache::shared().prefetch(session->world().scene().pictures());
}

void SceneView::lookAhead(const Project& project) {
    const std::size_t known = project.nextScenes().size();
    if (!isShown_ || std::exchange(scenesAhead_, known) == known)
        return;
    std::vector<picture::SharedPicture> next;
    for (const std::shared_ptr<const Scene>& scene : project.nextScenes())
        std::ranges::move(scene->pictures(), std::back_inserter(next));
    picture::Cache::shared().prefetch(pictures_, next);
}

bool SceneView::follow(const Project& project) {
    const Session* const session = project.session();
    const std::shared_ptr<const Scene> scene = session != nullptr ? session->world().sharedScene() : nullptr;
    const bool isNewScene = std::exchange(scene_, scene) != scene;
    const bool wasWaiting = !progress_.isComplete();
    if (isNewScene) {
        pictures_ = scene ? scene->pictures() : std::vector<picture::SharedPicture>();
        isRequested_ = isShown_ = false;
        scenesAhead_ = 0;
    }
    // A seek may pass through every room of a game, and none of them is worth decoding until it arrives.
    if (!project.isSeeking() && !std::exchange(isRequested_, true))
        prefetch(project);
    if (isNewScene || wasWaiting)
        progress_ = picture::Cache::shared().progress(pictures_);
    return isNewScene || (wasWaiting && progress_.isComplete());
}

bool SceneView::isStale(const Session& session, Time end) const {
    const Time time = session.transport().time;
    return progress_.isComplete() && !session.transport().seekTarget && time != shownTime_ &&
           (time < shownTime_ || time >= std::min(nextChange(session), end));
}

Time SceneView::nextChange(const Session& session) const {
    return session.world().lastVisibleChange() > shownTime_ ? shownTime_ : renderer_.nextFrameChange();
}

PixelRect SceneView::draw(const World* world, Time time, const draw::Letterbox& box, Vec window, gl::Contents contents,
                          FrameStats& stats) {
    const Extent size{static_cast<Index>(window.x), static_cast<Index>(window.y)};
    const bool wasBlank = std::exchange(isBlank_, world == nullptr || !progress_.isComplete());
    if (isBlank_) {
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        return {0, 0, size.width, size.height};
    }
    const Clock::time_point began = Clock::now();
    shownTime_ = time;
    isShown_ = true;
    renderer_.compose(*world, shownTime_, box);
    stats.composeMilliseconds = millisecondsSince(began);
    stats.drawCalls = renderer_.drawCalls();
    return renderer_.draw(size, wasBlank ? gl::Contents::Unknown : contents);
}

} // namespace sp::app
