#pragma once

#include <unordered_map>

#include "plugins/OpenScenario/Source/as_opened/markup.h"
#include "plugins/OpenScenario/Source/read/element.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss::openscenario {

/// Edits the text of a scenario's file through the elements that were read from it. A catalog is shared with
/// other scenarios, so an entry that is edited is first copied into the place of its reference.
class SourceEditor {
public:
    /// `root` was read from `source`. Both outlive this.
    SourceEditor(const StorySource& source, const Element& root);
    SourceEditor(const SourceEditor&) = delete;
    SourceEditor& operator=(const SourceEditor&) = delete;

    /// In the file's own encoding.
    std::string bytes() const;

    const Element& root() const { return root_; }
    /// Null if no element has that key.
    const Element* find(const std::string& key) const;
    const Element& parent_of(const Element& element) const { return *parents_.at(&element); }
    /// In the order of the file, with the elements of catalog entries and their references.
    const std::vector<const Element*>& elements() const { return elements_; }

    Markup& markup_of(const Element& element);
    /// Whether it, or an element that holds it, is gone from the text.
    bool is_removed(const Element& element) const;

    /// Replaces each use of these parameters of the file's own. Call it before any other edit.
    void replace_parameters(story::Values replacements);

    /// Changes the element by the difference between two ways to write it, `before` and `after`. What they
    /// agree on stays as the file has it, and so does what neither says.
    void carry_over(const Element& element, pugi::xml_node before, pugi::xml_node after);

private:
    void index(const Element& element);
    void bind(const Element& element, Markup& markup);
    void copy_in(const Element& entry);
    void spell_out(const Element& element);
    void carry_attributes(const Element& element, pugi::xml_node before, pugi::xml_node after);

    const StorySource& source_;
    const Element& root_;
    const char* encoding_;
    Markup document_;
    story::Values replacements_;
    std::vector<const Element*> elements_;
    std::unordered_map<std::string_view, const Element*> by_key_;
    std::unordered_map<const Element*, const Element*> parents_;
    /// Those of a catalog's entry are here only once it has been copied in.
    std::unordered_map<const Element*, Markup*> markups_;
};

}  // namespace nearmiss::openscenario
