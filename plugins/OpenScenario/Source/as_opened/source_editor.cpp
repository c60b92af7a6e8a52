#include "plugins/OpenScenario/Source/as_opened/source_editor.h"

#include "plugins/OpenScenario/Source/read/document.h"
#include "plugins/OpenScenario/Source/read/files.h"
#include "runtime/io/text_encoding.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;

bool is_same_value(std::string_view a, std::string_view b) {
    return a == b || (story::number_in(a) && story::number_in(a) == story::number_in(b));
}

bool are_same(Node a, Node b) {
    const auto is_same_attribute = [](pugi::xml_attribute one, pugi::xml_attribute other) {
        return std::string_view(one.name()) == other.name() && is_same_value(one.value(), other.value());
    };
    return std::string_view(a.name()) == b.name() &&
           std::equal(a.attributes_begin(), a.attributes_end(), b.attributes_begin(), b.attributes_end(),
                      is_same_attribute) &&
           std::equal(a.begin(), a.end(), b.begin(), b.end(), are_same);
}

struct Change {
    const Element* element;
    Node before;
    Node after;
};

/// The children that differ, each with the element's own. Nothing if they cannot be paired.
std::optional<std::vector<Change>> changed_children(const Element& element, Node before, Node after) {
    if (std::distance(before.begin(), before.end()) != std::distance(after.begin(), after.end()))
        return std::nullopt;
    std::map<std::string_view, std::vector<const Element*>> own;
    for (const Element& child : element.children) own[child.name].push_back(&child);
    std::map<std::string_view, std::size_t> counts;
    std::vector<Change> changes;
    for (Node old = before.first_child(), now = after.first_child(); old;
         old = old.next_sibling(), now = now.next_sibling()) {
        const std::vector<const Element*>& named = own[old.name()];
        const std::size_t index = counts[old.name()]++;
        if (are_same(old, now)) continue;
        if (index >= named.size()) return std::nullopt;
        changes.push_back({named[index], old, now});
    }
    const auto is_paired = [&](const Change& change) {
        return own[change.before.name()].size() == counts[change.before.name()];
    };
    return std::ranges::all_of(changes, is_paired) ? std::optional(changes) : std::nullopt;
}

/// The one with that number in the order of the file, counted from 1.
Markup* numbered(Markup& markup, std::size_t& number) {
    if (--number == 0) return &markup;
    for (Markup& child : markup.children()) {
        if (Markup* found = numbered(child, number)) return found;
    }
    return nullptr;
}

}  // namespace

SourceEditor::SourceEditor(const StorySource& source, const Element& root) : source_(source), root_(root) {
    const Decoded file = decoded(source.files.at(source.file));
    encoding_ = file.encoding;
    document_ = Markup::document_of(file.text);
    document_.link();
    index(root);
    bind(root, document_.children().front());
}

std::string SourceEditor::bytes() const {
    std::string text = document_.text();
    if (encoding_ == std::string_view("UTF-8")) return text;
    auto bytes = converted("UTF-8", encoding_, text);
    if (!bytes)
        throw Error("its file is in {}, which lacks a letter of one of the new names; choose another name",
                    encoding_);
    return std::move(*bytes);
}

const Element* SourceEditor::find(const std::string& key) const {
    const auto found = by_key_.find(key);
    return found == by_key_.end() ? nullptr : found->second;
}

void SourceEditor::index(const Element& element) {
    elements_.push_back(&element);
    by_key_.emplace(element.key, &element);
    for (const Element& child : element.children) {
        parents_.emplace(&child, &element);
        index(child);
    }
}

void SourceEditor::bind(const Element& element, Markup& markup) {
    markups_[&element] = &markup;
    auto child = element.children.begin();
    for (Markup& each : markup.children()) {
        bind(child->catalog.empty() ? *child : child->children.back(), each);
        ++child;
    }
}

Markup& SourceEditor::markup_of(const Element& element) {
    if (!markups_.contains(&element)) markup_of(parent_of(element));
    if (!markups_.contains(&element)) copy_in(element);
    return *markups_.at(&element);
}

bool SourceEditor::is_removed(const Element& element) const {
    if (const auto found = markups_.find(&element); found != markups_.end())
        return found->second->is_removed();
    const bool is_entry = !element.catalog.empty() && markups_.contains(&element.children.back());
    return is_removed(is_entry ? element.children.back() : parent_of(element));
}

void SourceEditor::copy_in(const Element& entry) {
    Markup catalog = Markup::document_of(decoded(source_.files.at(entry.catalog)).text);
    std::size_t number = std::stoul(entry.key.substr(entry.key.rfind('/') + 1));
    Markup& own = *numbered(catalog.children().front(), number);
    Markup& reference = *markups_.at(&entry.children.back());
    // The schema has a maneuver group's references before its maneuvers.
    const bool is_maneuver = entry.name == "Maneuver" && !reference.is_removed();
    bind(entry, is_maneuver ? reference.parent()->add(std::move(own), {"Maneuver"})
                            : reference.replace(std::move(own)));
    reference.remove();
    spell_out(entry);
}

/// Writes the values of an entry's own parameters where it uses them.
void SourceEditor::spell_out(const Element& element) {
    const auto found = markups_.find(&element);
    if (found == markups_.end()) return spell_out(element.children.back());
    Markup& markup = *found->second;
    if (element.name == "ParameterDeclarations") return markup.remove();
    for (const auto& [name, attribute] : element.attributes) {
        if (!attribute.is_bad && markup.attribute(name).value_or("").starts_with('$'))
            markup.set(name, attribute.expression.empty()
                                 ? attribute.text
                                 : with_replaced(attribute.expression, replacements_));
    }
    for (const Element& child : element.children) spell_out(child);
}

void SourceEditor::replace_parameters(story::Values replacements) {
    replacements_ = std::move(replacements);
    const auto is_replaced = [&](const std::string& name) { return replacements_.contains(name); };
    std::vector<const Element*> in_catalogs;
    for (const Element* element : elements_) {
        for (const auto& [name, attribute] : element->attributes) {
            if (std::ranges::none_of(attribute.own_parameters, is_replaced)) continue;
            if (!markups_.contains(element)) {
                in_catalogs.push_back(element);
                continue;
            }
            Markup& markup = *markups_.at(element);
            markup.set(name, with_replaced(markup.attribute(name).value_or(""), replacements_));
        }
    }
    // Copying an entry in replaces its uses.
    for (const Element* element : in_catalogs) markup_of(*element);
}

void SourceEditor::carry_over(const Element& element, Node before, Node after) {
    if (are_same(before, after)) return;
    const bool is_same_kind = element.name == before.name() && element.name == after.name();
    const auto changes = is_same_kind ? changed_children(element, before, after) : std::nullopt;
    if (!changes) {
        markups_[&element] = &markup_of(element).replace(Markup::copy_of(after));
        return;
    }
    carry_attributes(element, before, after);
    for (const Change& change : *changes) carry_over(*change.element, change.before, change.after);
}

void SourceEditor::carry_attributes(const Element& element, Node before, Node after) {
    bool says_it_otherwise = false;
    for (const pugi::xml_attribute old : before.attributes()) {
        const pugi::xml_attribute now = after.attribute(old.name());
        if (now && is_same_value(old.value(), now.value())) continue;
        says_it_otherwise |= !element.has(old.name());
        if (!now) markup_of(element).unset(old.name());
    }
    for (const pugi::xml_attribute now : after.attributes()) {
        const pugi::xml_attribute old = before.attribute(now.name());
        if (!old || !is_same_value(old.value(), now.value())) markup_of(element).set(now.name(), now.value());
    }
    if (!says_it_otherwise) return;
    // The file may have an older attribute for the same thing, such as alongRoute, which would still count.
    for (const auto& [name, attribute] : element.attributes) {
        if (attribute.is_read && !after.attribute(name.c_str())) markup_of(element).unset(name);
    }
    for (const pugi::xml_attribute now : after.attributes()) {
        if (!element.has(now.name())) markup_of(element).set(now.name(), now.value());
    }
}

}  // namespace nearmiss::openscenario
