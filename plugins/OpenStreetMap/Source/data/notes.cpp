#include "plugins/OpenStreetMap/Source/data/notes.h"

#include <fmt/ranges.h>

namespace nearmiss::osm {

void Notes::add(Note& note, Id element, std::string detail) {
    note.elements.insert(element);
    if (!detail.empty()) note.details.insert(std::move(detail));
}

std::string Notes::text_of(std::string_view sentence, const Note& note) {
    constexpr std::size_t most_details = 20, most_ids = 4;
    const auto first = [](const auto& items, std::size_t most) {
        std::vector<std::string> shown;
        for (const auto& item : items | std::views::take(most)) shown.push_back(fmt::to_string(item));
        if (items.size() > most) shown.emplace_back("…");
        return fmt::to_string(fmt::join(shown, ", "));
    };
    return fmt::format(
        fmt::runtime(sentence), note.elements.size(),
        note.details.empty() ? first(note.elements, most_ids) : first(note.details, most_details));
}

void Notes::add_to(Account& account) const {
    for (const auto& [sentence, note] : assumed_) account.assumed.push_back(text_of(sentence, note));
    for (const auto& [sentence, note] : not_done_) account.not_done.push_back(text_of(sentence, note));
}

}  // namespace nearmiss::osm
