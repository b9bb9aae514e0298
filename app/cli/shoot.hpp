#pragma once

#include "app/cli/headless_run.hpp"
#include "app/cli/pointer_mark.hpp"
#include "engine/render/renderer.hpp"

namespace sp::app {

/// One pass through a run, taking its frames in order of time.
class Shoot {
public:
    Shoot(const HeadlessRun& run, const RenderOptions& options, render::Renderer& renderer)
        : run_(run), options_(options), renderer_(renderer), game_(run.start()) {}

    /// At `size`, or at that of the scene that the run is then in. Throws Failure at Ctrl+C.
    Image frameAt(Time time, std::optional<Extent> size);
    [[nodiscard]] const Game& game() const { return game_; }

private:
    const HeadlessRun& run_;
    const RenderOptions& options_;
    render::Renderer& renderer_;
    Game game_;
    PointerMark pointer_;
};

} // namespace sp::app
