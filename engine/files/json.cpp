#include "engine/files/json.hpp"

#include "engine/files/file.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace sp::files {
namespace {

using Json = nlohmann::json;

/// Builds the tree from the parser's events.
class TreeBuilder final : public Json::json_sax_t {
public:
    TreeBuilder(Json& root, std::string_view text, std::string_view inOrder)
        : root_(root), text_(text), inOrder_(inOrder) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override {
        const bool holdsPairs =
            !inOrder_.empty() && key_ == inOrder_ && !open_.empty() && open_.back().container->is_object();
        return open(holdsPairs ? Json::value_t::array : Json::value_t::object, holdsPairs);
    }
    bool start_array(std::size_t /*size*/) override { return open(Json::value_t::array, false); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        open_.pop_back();
        return true;
    }
    bool key(string_t& name) override {
        key_ = name;
        return true;
    }
    bool parse_error(std::size_t offset, const std::string& /*token*/, const Json::exception& /*error*/) override {
        const auto line = 1 + std::ranges::count(text_.substr(0, offset - 1), '\n');
        throw FileError("it is damaged at its line " + std::to_string(line) +
                        (offset > text_.size() ? ", where it is cut short" : ", which is not good JSON"));
    }

private:
    struct Open {
        Json* container;
        bool holdsPairs;
    };

    /// Makes the place for the next value.
    Json& next() {
        if (open_.empty())
            return root_;
        Json* parent = open_.back().container;
        if (parent->is_object())
            return (*parent)[key_];
        if (open_.back().holdsPairs) {
            parent = &parent->emplace_back();
            parent->emplace_back() = key_;
        }
        return parent->emplace_back();
    }

    bool add(Json value) {
        next() = std::move(value);
        return true;
    }

    /// The depth is limited because copying or writing a tree takes a call for each level.
    bool open(Json::value_t type, bool holdsPairs) {
        if (open_.size() == limits::nesting)
            throw LimitError("it is nested deeper than the limit of " + std::to_string(limits::nesting));
        open_.push_back({&(next() = Json(type)), holdsPairs});
        return true;
    }

    Json& root_;
    std::string_view text_;
    std::string_view inOrder_;
    std::vector<Open> open_;
    /// Of the member that is being read.
    std::string key_;
};

} // namespace

Json parseJson(std::string_view text, std::string_view inOrder) {
    Json root;
    TreeBuilder builder(root, text, inOrder);
    Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return root;
}

} // namespace sp::files
