#pragma once

#include "app/session/storage.hpp"

namespace sp::web {

/// One game's saves in the browser's storage, which the page's whole origin shares.
class BrowserStorage final : public app::Storage {
public:
    explicit BrowserStorage(std::string game) : game_(std::move(game)) {}

    [[nodiscard]] std::vector<std::string> list() const override;
    [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
    void write(const std::string& name, const std::string& text) override { store(name, text.c_str()); }
    void rename(const std::string& from, const std::string& to) override;
    void remove(const std::string& name) override { store(name, nullptr); }

private:
    void store(const std::string& name, const char* text);

    std::string game_;
};

} // namespace sp::web
