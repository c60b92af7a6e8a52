#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>

#include "models/request/sentences.h"
#include "runtime/scenario/request/fields.h"

// What each word of a prompt stands for. docs/training.md has the notation of marked prompts.

namespace nearmiss::request {

/// A word has at most one tag of each table. Those before `topic` belong to a road user.
enum class Table {
    kind,
    place,
    side,
    towards,
    manner,
    action,
    number,
    heading,
    role,
    face,
    collision,
    topic,
    feature,
    weather,
    daylight,
    surface,
    outcome,
    edit
};
inline constexpr int table_count = static_cast<int>(Table::edit) + 1;

inline constexpr int owned_table_count = static_cast<int>(Table::topic);

/// Of a compass direction: the way that its owner goes, or where it comes from.
enum class Bearing { heading, coming_from };
/// Of a verb for a contact or a near miss, as its owner has it.
enum class Role { hits, is_hit };
enum class Collision { rear_end, head_on, sideswipe, broadside };
/// An `intent` is an action that somebody only meant to do. `scenery` is given by a rule, and not by the
/// tagger.
enum class Topic { scene, mention, unsupported, intent, scenery };
enum class Edit { follow_up, riskier, safer, add, remove };

/// The names of its tags, with spaces for underscores.
const std::vector<std::string_view>& tags_of(Table table);
/// The key whose choices are the table's tags, if there is one.
std::optional<Key> key_of(Table table);

/// The one number that belongs to nobody.
int speed_limit_tag();

/// For each table, one more than the index of the tag, or 0.
using Tags = std::array<int, table_count>;

inline constexpr int ego_owner = 0;
/// A road user of the open scenario, whom a follow-up does not name.
inline constexpr int unnamed_owner = -1;

struct Mark {
    Tags tags{};
    int owner = unnamed_owner;  ///< Otherwise one more than the index of the noun that introduces it.
    std::array<float, table_count> sureness{};  ///< Of each tag, or that there is none.
    float owner_sureness = 1;

    /// With that tag alone, beyond doubt.
    template <class Tag>
    static Mark of(Table table, Tag tag) {
        Mark mark;
        mark.tags[static_cast<std::size_t>(table)] = 1 + static_cast<int>(tag);
        mark.sureness.fill(1);
        return mark;
    }

    template <class Tag = int>
    std::optional<Tag> tag(Table table) const {
        const int code = tags[static_cast<std::size_t>(table)];
        return code == 0 ? std::nullopt : std::optional(static_cast<Tag>(code - 1));
    }
    bool has_owner() const {
        return std::any_of(tags.begin(), tags.begin() + owned_table_count, std::identity());
    }
    void clear(std::initializer_list<Table> tables) {
        for (const Table table : tables) tags[static_cast<std::size_t>(table)] = 0;
    }
};

struct Marked {
    std::string text;
    std::vector<Word> words;
    std::vector<Mark> marks;  ///< One for each word.
};

/// Some words of a written example, with the letter of their owner. Filler has neither.
struct Span {
    std::string text;
    Tags tags{};
    char owner = 0;
};
using Example = std::vector<Span>;

/// "a truck cut_in". Throws an `Error` for a tag that is not known.
Span span_of(std::string_view head, std::string text);
/// "[a truck: lorry] [a cut_in: barges in]".
Example example_in(std::string_view line);
/// The lines of a file in resources/requests, less comments.
std::vector<std::string> lines_of(const std::string& name);

Marked marked(const Example& example);

}  // namespace nearmiss::request
