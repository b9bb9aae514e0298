#include "app/cli/command_line.hpp"
#include "app/io/output.hpp"
#include "app/platform/process.hpp"
#include "app/platform/terminal.hpp"
#include "engine/base/text.hpp"

#include <SFML/System/Err.hpp>
#include <spdlog/cfg/env.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <mutex>
#include <sstream>

namespace {

/// Sends the log the same way as every other message.
class MessageSink final : public spdlog::sinks::base_sink<std::mutex> {
protected:
    void sink_it_(const spdlog::details::log_msg& line) override {
        sp::app::writeMessages(
            fmt::format("{}: {}: {}\n", line.logger_name, spdlog::level::to_string_view(line.level), line.payload));
    }
    void flush_() override {}
};

/// SFML's own messages only repeat ours or tell of things that do not matter, so they are for debugging.
class SfmlLog : public std::stringbuf {
public:
    SfmlLog() : previous_(sf::err().rdbuf(this)) {}
    SfmlLog(const SfmlLog&) = delete;
    SfmlLog& operator=(const SfmlLog&) = delete;
    ~SfmlLog() override { sf::err().rdbuf(previous_); }

protected:
    int sync() override {
        spdlog::debug("SFML: {}", sp::printable(str(), 500));
        str({});
        return 0;
    }

private:
    std::streambuf* previous_;
};

} // namespace

int main(int argc, char** argv) {
    sp::app::connectTerminal();
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("scene-player", std::make_shared<MessageSink>()));
    spdlog::cfg::load_env_levels();
    const SfmlLog sfmlLog;
    sp::app::reportFailedWrites();
    int status = 1;
    try {
        return sp::app::runCommandLine(argc, argv) ? 0 : 1;
    } catch (const sp::app::UsageError& error) {
        spdlog::error("{}\nRun with --help to see the commands and their options.", sp::printable(error.what(), 1000));
        status = 2;
    } catch (const std::bad_alloc&) {
        spdlog::error("there is not enough memory");
    } catch (const std::exception& error) {
        if (*error.what() != '\0')
            spdlog::error("{}", error.what());
    }
    sp::app::showIfUnseen(sp::app::latestMessages());
    return status;
}
