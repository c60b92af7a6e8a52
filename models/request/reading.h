#pragma once

#include <set>

#include "models/request/marks.h"
#include "runtime/scenario/request/request.h"

namespace nearmiss::request {

/// What a follow-up does to one part, besides setting the values that it gives.
struct Change {
    std::optional<Edit> edit;      ///< `add` or `remove`.
    std::map<Key, double> nudges;  ///< "10 m closer" is a gap of -10.
};

/// What the marks of one prompt add up to.
struct Reading {
    Request
        request;  ///< With its quotes, and without the road's topics, which are the scene model's to read.
    std::vector<Change> changes;              ///< One for each part.
    std::vector<std::string> deed_words{""};  ///< For each part, the words that say what it does.
    std::set<Edit> edits;
    std::optional<double> speed_of_all;

    std::string text;
    bool is_report = false;
    std::string scene_words;          ///< Those about the road and its background traffic.
    std::vector<std::string> unread;  ///< Words that have no meaning for it.
    std::vector<std::string> not_done;
    std::string refusal;  ///< Why nothing may be made of it. Usually empty.
};

Reading reading_of(Marked marked);

}  // namespace nearmiss::request
