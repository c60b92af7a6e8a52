#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "runtime/core/account.h"

namespace nearmiss::story {

/// Items for a note, each once. It shows the first dozen, and counts the others.
class Listing {
public:
    void add(std::string item);
    bool empty() const { return seen_.empty(); }
    std::string text() const;

private:
    std::set<std::string> seen_;
    std::vector<std::string> shown_;
};

/// Lines for an account. Notes that differ only in their subject are joined into one.
class Notes {
public:
    /// `sentence` is a literal with one gap, for the list of all subjects that it is given.
    void not_done(std::string_view sentence, std::string subject) {
        not_done_[sentence].add(std::move(subject));
    }
    void assumed(std::string_view sentence, std::string subject) {
        assumed_[sentence].add(std::move(subject));
    }
    void add_to(Account& account) const;

private:
    std::map<std::string_view, Listing> not_done_;
    std::map<std::string_view, Listing> assumed_;
};

}  // namespace nearmiss::story
