#include "models/request/marks.h"

#include <sstream>

#include "runtime/core/error.h"
#include "runtime/core/files.h"
#include "runtime/core/locations.h"

namespace nearmiss::request {
namespace {

using Names = std::vector<std::string_view>;

Names names_in(Table table) {
    if (const auto key = key_of(table)) return slot_of(*key).choices;
    if (table == Table::heading) return {"heading", "coming from"};
    if (table == Table::role) return {"hits", "is hit"};
    if (table == Table::face) return slot_of(Key::contact_on).choices;
    if (table == Table::collision) return {"rear end", "head on", "sideswipe", "broadside"};
    if (table == Table::topic) return {"scene", "mention", "unsupported", "intent"};
    if (table == Table::feature) return {"crest", "cycle lane", "zebra"};
    if (table == Table::edit) return {"follow up", "riskier", "safer", "add", "remove"};
    Names names{"both", "earlier", "later", "closer by", "further by"};
    for (const Slot& slot : all_slots()) {
        if (slot.is_of_actor() && slot.dimension != Dimension::choice) names.push_back(slot.name);
    }
    names.push_back(slot_of(Key::speed_limit).name);
    return names;
}

void set_tag(std::string name, Tags& tags) {
    std::ranges::replace(name, '_', ' ');
    for (int table = 0; table < table_count; ++table) {
        const Names& names = tags_of(static_cast<Table>(table));
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) continue;
        tags[table] = 1 + static_cast<int>(found - names.begin());
        return;
    }
    throw Error("\"{}\" is not a tag", name);
}

}  // namespace

std::optional<Key> key_of(Table table) {
    static const std::map<Table, Key> keys{{Table::kind, Key::kind},       {Table::place, Key::place},
                                           {Table::side, Key::side},       {Table::towards, Key::towards},
                                           {Table::manner, Key::manner},   {Table::action, Key::action},
                                           {Table::weather, Key::weather}, {Table::daylight, Key::daylight},
                                           {Table::surface, Key::surface}, {Table::outcome, Key::outcome}};
    return keys.contains(table) ? std::optional(keys.at(table)) : std::nullopt;
}

const Names& tags_of(Table table) {
    static const auto all = [] {
        std::array<Names, table_count> names;
        for (int each = 0; each < table_count; ++each) names[each] = names_in(static_cast<Table>(each));
        return names;
    }();
    return all[static_cast<std::size_t>(table)];
}

int speed_limit_tag() {
    return static_cast<int>(tags_of(Table::number).size()) - 1;
}

Span span_of(std::string_view head, std::string text) {
    Span span{std::move(text)};
    std::istringstream names{std::string(head)};
    for (std::string name; names >> name;) {
        if (name.size() == 1) {
            span.owner = name.front();
        } else {
            set_tag(name, span.tags);
        }
    }
    if (span.tags == Tags{}) set_tag("mention", span.tags);
    return span;
}

Example example_in(std::string_view line) {
    Example example;
    while (!line.empty()) {
        const std::size_t open = std::min(line.find('['), line.size());
        if (open > 0) example.push_back({std::string(line.substr(0, open))});
        if (open == line.size()) break;
        const std::size_t close = line.find(']', open);
        const std::size_t colon = line.find(": ", open);
        if (close == std::string_view::npos || colon > close)
            throw Error("\"{}\" does not begin as [TAGS: words]", line.substr(open));
        example.push_back(span_of(line.substr(open + 1, colon - open - 1),
                                  std::string(line.substr(colon + 2, close - colon - 2))));
        line.remove_prefix(close + 1);
    }
    return example;
}

std::vector<std::string> lines_of(const std::string& name) {
    const std::filesystem::path file = resource_folder() / "requests" / name;
    std::istringstream text(naming_file(file, [&] { return read_file(file); }));
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) {
        if (!line.empty() && !line.starts_with('#')) lines.push_back(line);
    }
    return lines;
}

Marked marked(const Example& example) {
    Marked result;
    std::vector<const Span*> span_at;
    for (const Span& span : example) {
        result.text += span.text;
        span_at.resize(result.text.size(), &span);
    }
    result.words = words_in(result.text);
    std::map<char, int> owners{{'e', ego_owner}};
    for (int index = 1; const Word& word : result.words) {
        const Span& span = *span_at[word.from];
        if (span.owner != 'e' && span.tags[static_cast<int>(Table::kind)] != 0) owners[span.owner] = index;
        ++index;
    }
    for (const Word& word : result.words) {
        const Span& span = *span_at[word.from];
        result.marks.push_back({span.tags, owners.contains(span.owner) ? owners[span.owner] : unnamed_owner});
        result.marks.back().sureness.fill(1);
    }
    return result;
}

}  // namespace nearmiss::request
