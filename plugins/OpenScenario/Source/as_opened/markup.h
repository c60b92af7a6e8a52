#pragma once

#include <list>
#include <optional>
#include <string>

#include <pugixml.hpp>

namespace nearmiss::openscenario {

/// An XML element with every byte of its text, so that an edit changes nothing else. XML libraries drop the
/// spacing within tags, the kind of quotes and the spelling of entities. A reference to one stays valid
/// through all edits.
class Markup {
public:
    /// Of well-formed XML in UTF-8. The document's only child is the root element.
    static Markup document_of(const std::string& text);
    static Markup copy_of(pugi::xml_node element);
    /// An empty element.
    explicit Markup(std::string_view name = {});

    std::string text() const;
    std::string_view name() const;
    /// Those that were removed are still here.
    std::list<Markup>& children() { return children_; }
    /// The first of that name that was not removed. Null if there is none.
    Markup* find(std::string_view child);
    Markup* parent() const { return parent_; }
    bool is_removed() const { return is_removed_ || (parent_ && parent_->is_removed()); }

    std::optional<std::string> attribute(std::string_view attribute_name) const;
    Markup& set(std::string_view attribute_name, std::string_view value);
    void unset(std::string_view attribute_name);

    // These lay the new element out like its surroundings, and return it.
    /// It goes before the first child that has one of the names `later`, or else last.
    Markup& add(Markup child, std::initializer_list<std::string_view> later = {});
    Markup& put_before(Markup sibling);
    Markup& replace(Markup other);
    /// The comments before it stay.
    void remove() { is_removed_ = true; }

    /// Replaces the comment within it that begins with `mark`, or else adds one before its first child.
    void set_comment(std::string_view mark, const std::string& comment);
    /// Gives its descendants their parents. Call it once the document is where it stays.
    void link();

private:
    struct Span {
        std::size_t start = 0;  ///< Of the space before the name.
        std::size_t value = 0;
        std::size_t end = 0;  ///< Of the value, at its closing quote.
    };
    class Parser;

    std::optional<Span> span_of(std::string_view attribute_name) const;
    void append_to(std::string& text) const;
    Markup& insert(std::list<Markup>::iterator place, Markup child);
    std::list<Markup>::iterator place_in_parent() const;
    /// The line break and the indentation before it.
    std::string margin() const;
    /// What one more level adds to a margin.
    std::string indentation() const;
    void lay_out(const std::string& own_margin, const std::string& step);

    std::string before_;  ///< From the end of the tag before it.
    std::string tag_;
    std::list<Markup> children_;
    std::string inside_;  ///< From its last child to its end tag.
    std::string end_tag_;
    Markup* parent_ = nullptr;
    bool is_removed_ = false;
};

}  // namespace nearmiss::openscenario
