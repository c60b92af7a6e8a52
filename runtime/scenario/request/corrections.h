#pragma once

#include "runtime/scenario/scenario.h"

// What a user can say about one phrase of a text, and what that makes of the request.

namespace nearmiss {

/// Whether it keeps the result from being a pass.
inline bool is_in_doubt(const Quote& quote) {
    return quote.usage == Usage::doubtful || quote.usage == Usage::not_understood;
}

/// Without the spaces and the punctuation at its ends.
std::string_view bare_words_of(const Quote& quote);

/// Takes the quote for that action of that party, in its place among the party's other actions. What the
/// quote was read as before goes. Throws an `Error` if the party has as many actions as a request can hold.
void read_as(Request& request, std::size_t quote, std::size_t part, Deed deed);
/// Takes the quote not to matter. Its action goes, unless other words say the same.
void pass_over(Request& request, std::size_t quote);

/// Whether the others' places can be told from that party's view.
bool can_be_ego(const Request& request, std::size_t part);
/// The party and the ego change places in the request, and the event stays the same.
void make_ego(Request& request, std::size_t part);

/// Removes the lines of the account that name a phrase which was in doubt in `before`, and no longer is.
void forget_settled_doubts(const Request& before, Scenario& scenario);
/// Turns a line that says what was not understood into an assumption, so that it no longer bars a pass.
void accept_doubt(Scenario& scenario, const std::string& line);

}  // namespace nearmiss
