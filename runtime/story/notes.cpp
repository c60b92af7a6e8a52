#include "runtime/story/notes.h"

#include <fmt/ranges.h>

#include "runtime/core/phrase.h"

namespace nearmiss::story {

void Listing::add(std::string item) {
    constexpr std::size_t most_listed = 12;
    if (seen_.insert(item).second && shown_.size() < most_listed) shown_.push_back(std::move(item));
}

std::string Listing::text() const {
    const std::string list = fmt::format("{}", fmt::join(shown_, ", "));
    return seen_.size() > shown_.size()
               ? fmt::format(phrase("{} and {} more"), list, seen_.size() - shown_.size())
               : list;
}

void Notes::add_to(Account& account) const {
    for (const auto& [sentence, subjects] : not_done_)
        account.not_done.push_back(fmt::format(fmt::runtime(sentence), subjects.text()));
    for (const auto& [sentence, subjects] : assumed_)
        account.assumed.push_back(fmt::format(fmt::runtime(sentence), subjects.text()));
}

}  // namespace nearmiss::story
