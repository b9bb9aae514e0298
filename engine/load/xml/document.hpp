#pragma once

#include "engine/files/file.hpp"
#include "engine/load/grammar.hpp"
#include "engine/scene/diagnostics.hpp"

#include <memory_resource>

namespace tinyxml2 {
class XMLElement;
}

namespace sp::load {

/// An attribute that its element takes, and that is not empty.
struct Attribute {
    const Rule* rule;
    std::string_view value;
    Line line;
    /// Its place among all the attributes of its file.
    Index number = none;

    [[nodiscard]] Attr attr() const { return rule->attr; }
};

/// The first of `attributes` that is `attr`, or null.
const Attribute* find(std::span<const Attribute> attributes, Attr attr);

/// An element in its proper place. Its descendants follow it in memory.
struct Node {
    Tag tag;
    Line line;
    /// How many nodes it is, with its descendants.
    Index size;
    /// How many elements begin before it in its file.
    Index number;
    std::span<const Attribute> attributes;

    [[nodiscard]] const Attribute* find(Attr attr) const { return load::find(attributes, attr); }
    /// Empty if the attribute is absent.
    [[nodiscard]] std::string_view value(Attr attr) const;

    template <class Visit>
    void forEachChild(Visit visit) const {
        for (const Node* child = this + 1; child != this + size; child += child->size)
            visit(*child);
    }
};

/// Thrown once a limit has been reported, as nothing more can be learnt cheaply.
struct Refusal {};

/// Words the loader's messages. Throws Refusal at the last error that is worth looking for.
class Reporter {
public:
    Reporter(const Sources& sources, Diagnostics& diagnostics) : sources_(sources), diagnostics_(diagnostics) {}

    void add(Severity severity, Line line, std::string_view message, std::string_view culprit = {});
    /// `name="value": cause`. An attribute gets one error, however many objects take it from a template.
    void add(Severity severity, const Attribute& attribute, std::string_view cause);
    void error(Line line, std::string_view message) { add(Severity::Error, line, message); }
    void error(const Attribute& attribute, std::string_view cause) { add(Severity::Error, attribute, cause); }
    [[noreturn]] void refuse(Line line, std::string_view what, std::size_t limit);

    /// Repeats included.
    [[nodiscard]] std::size_t errorCount() const { return errors_; }
    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
    /// The file that an attribute names.
    [[nodiscard]] files::Reference referenceIn(const Attribute& attribute) const;

private:
    void report(Severity severity, const Location& where, std::string_view message, std::string_view culprit);

    const Sources& sources_;
    Diagnostics& diagnostics_;
    std::size_t errors_ = 0;
};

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
