#pragma once

#include <set>

#include "plugins/OpenStreetMap/Source/data/extract.h"

namespace nearmiss::osm {

/// Counts the elements for which something was assumed or could not be done. In a sentence, the first {} is
/// their number, and a second is the list of details or, without any, of their first ids.
class Notes {
public:
    void assume(const char* sentence, Id element, std::string detail = "") {
        add(assumed_[sentence], element, std::move(detail));
    }
    void leave_out(const char* sentence, Id element, std::string detail = "") {
        add(not_done_[sentence], element, std::move(detail));
    }

    void add_to(Account& account) const;

private:
    struct Note {
        std::set<Id> elements;
        std::set<std::string> details;
    };

    static void add(Note& note, Id element, std::string detail);
    static std::string text_of(std::string_view sentence, const Note& note);

    std::map<std::string_view, Note> assumed_;
    std::map<std::string_view, Note> not_done_;
};

}  // namespace nearmiss::osm
