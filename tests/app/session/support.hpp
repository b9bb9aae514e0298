#pragma once

#include "app/session/run_log.hpp"
#include "app/session/session.hpp"
#include "engine/load/script.hpp"
#include "tests/support/scenes.hpp"

#include <string>

namespace sp::test {

using namespace std::chrono_literals;

/// It stands still unless it is told otherwise.
struct FakeClock {
    app::Clock::time_point now;
    /// What each reading adds, as if work had been done since the last.
    app::Clock::duration step{};

    app::TimeSource source() {
        return [this] { return now += step; };
    }
};

/// A session of `s.xml` in a folder of its own.
struct Playing {
    Folder folder;
    FakeClock clock;
    std::shared_ptr<app::RunLog> log = std::make_shared<app::RunLog>();
    app::Session session;

    explicit Playing(std::string_view scene, std::string inputs = "")
        : session({(folder.write("s.xml", scene), folder / "s.xml"), 1, inputsOf(std::move(inputs)), {}, log},
                  std::make_shared<load::Library>(), clock.source()) {}

    /// One line of an input file, less its time.
    void send(const std::string& event) {
        for (const Input& input : inputsOf("0 " + event))
            session.input(input);
    }

    void save(std::string_view file, std::string_view scene) {
        folder.write(file, scene);
        session.reload(session.timeline().scenes().library()->refreshed());
    }

    /// The run's input, as an input file.
    [[nodiscard]] std::string script() const {
        std::string text;
        for (const Input& input : session.timeline().run().inputs)
            text += load::scriptLine(input);
        return text;
    }
};

/// It has something to do in every tick.
inline constexpr std::string_view busyScene = R"(<obj id="a"><st><move dx="1" tm="10" move="0"/></st></obj>)";

} // namespace sp::test
