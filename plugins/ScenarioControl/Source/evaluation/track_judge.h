#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

// Says what happens in exported tracks, in the coarse classes in which crashes are coded. It uses nothing of
// the product, so that it does not share the mistakes of the product's checks.

namespace nearmiss::scene {

/// For each fact, such as "direction", its answer, such as "oncoming".
using Answers = std::map<std::string, std::string>;

/// `csv` is as `nearmiss convert` writes it, with an actor named "ego". The other party is the first that the
/// ego touches, or else the one that it comes nearest to a crash with. Braking, swerving or going round for
/// the other is no manoeuvre, since codes give what a party did before it tried to avoid the crash.
/// The `bystanders` count only if the ego touches them.
Answers judge_tracks(std::string_view csv, const std::set<std::string>& bystanders = {});

}  // namespace nearmiss::scene
