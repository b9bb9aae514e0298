#pragma once

#include "engine/load/xml/reporter.hpp"

#include <memory_resource>

namespace tinyxml2 {
class XMLElement;
}

namespace sp::load {

/// A scene file and those that it includes, as one tree that holds only what the grammar allows.
class Document {
public:
    Document(Sources& sources, Reporter& reporter, files::Dependencies& dependencies);

    /// Throws Refusal if the file is not well-formed, or past a limit.
    void read(const files::File& file, std::string bytes);

    /// The scene element, whether or not the file has one.
    [[nodiscard]] const Node& root() const { return nodes_.front(); }
    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    /// What every `scene` attribute names, as far as the reading came.
    [[nodiscard]] std::vector<files::Reference> linkedScenes() const;

private:
    struct OpenFile {
        files::Path identity;
        Index attributes = 0;
        Index elements = 0;
    };

    void insertFile(const files::File& file, std::string bytes, Tag parent, std::size_t depth);
    void insert(const tinyxml2::XMLElement& element, Line base, Tag parent, std::size_t depth);
    void include(const Attribute& attribute, Tag parent, std::size_t depth);
    std::span<const Attribute> readAttributes(const tinyxml2::XMLElement& element, Tag tag, Line base);
    void readAttribute(Attribute attribute);

    Sources& sources_;
    Reporter& reporter_;
    files::Dependencies& dependencies_;
    std::vector<Node> nodes_;
    std::pmr::monotonic_buffer_resource memory_;
    /// Of the element being read: its attributes, and the rules of those and of the empty ones.
    std::vector<Attribute> scratch_;
    std::vector<const Rule*> given_;
    /// The files being read, outermost first.
    std::vector<OpenFile> reading_;
    std::size_t bytes_ = 0;
    std::size_t includes_ = 0;
    bool sawScene_ = false;
};

} // namespace sp::load
