#pragma once

#include <initializer_list>

#include "plugins/OpenScenario/Source/story/clause_writer.h"
#include "runtime/core/error.h"
#include "runtime/io/xml/writing.h"
#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss::openscenario {

/// One clause's fields, as a `ClauseWriter` needs them.
class Fields {
public:
    /// The name of an attribute, and that of the field which it holds.
    using Mapping = std::initializer_list<std::pair<const char*, std::string_view>>;
    /// A choice, and OpenSCENARIO's word for it.
    using Words = std::initializer_list<std::pair<std::string_view, std::string_view>>;

    Fields(const ClauseWriter& clause_writer, const Clause& written, story::Category category)
        : writer(clause_writer), clause(written), category_(category) {}

    std::string_view raw(std::string_view name) const { return story::field_of(clause, category_, name); }
    bool has(std::string_view name) const { return !raw(name).empty(); }
    std::string text(std::string_view name) const { return writer.text(raw(name)); }
    bool is(std::string_view name, std::string_view value) const { return writer.value(raw(name)) == value; }
    bool is_number(std::string_view name, double number) const {
        return story::number_in(raw(name)) == number;
    }
    const Clause* part(std::string_view role) const { return story::part_of(clause, role); }
    std::string other() const { return writer.entity(std::string(raw("other"))); }

    std::string_view word(std::string_view name, Words words) const {
        const auto* const found =
            std::ranges::find(words, writer.value(raw(name)), &Words::value_type::first);
        require(found != words.end(), name);
        return found->second;
    }

    /// Sets the attributes whose fields have a value, if only the usual one.
    pugi::xml_node set(pugi::xml_node element, Mapping mapping) const {
        for (const auto& [attribute, name] : mapping) {
            if (has(name)) xml::set(element, {attribute, text(name)});
        }
        return element;
    }

    /// Throws an `Error` unless the file's version can say `what` in one element.
    void require(bool can_be_written, std::string_view what) const {
        if (!can_be_written)
            throw Error("OpenSCENARIO 1.{} has no single element for \"{}\" with this {}", writer.minor(),
                        clause.kind, what);
    }
    void require_version(int least_minor) const {
        if (writer.minor() < least_minor)
            throw Error("\"{}\" as it is used here needs OpenSCENARIO 1.{} or later", clause.kind,
                        least_minor);
    }

    const ClauseWriter& writer;
    const Clause& clause;

private:
    story::Category category_;
};

}  // namespace nearmiss::openscenario
