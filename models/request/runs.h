#pragma once

#include <map>

#include "models/request/marks.h"

namespace nearmiss::request {

using Votes = std::map<int, double>;

int winner_of(const Votes& votes);

/// Words in a row that have one tag in some table.
struct Run : Stretch {
    int tag = 0;
    int owner = 0;
    double sureness = 0;  ///< Of its surest word.
};

std::vector<Run> runs_in(const Marked& marked, Table table);

/// A phrase whose words disagree gives the surer tag, and not two.
std::vector<Run> without_doubtful(const std::vector<Run>& runs);

/// The first tag of `table` on any of those words.
template <class Tag>
std::optional<Tag> tag_within(const Marked& marked, Stretch words, Table table) {
    for (const Mark& mark : std::span(marked.marks).subspan(words.first, words.size())) {
        if (mark.tag(table)) return mark.tag<Tag>(table);
    }
    return std::nullopt;
}

}  // namespace nearmiss::request
