#pragma once

#include <map>

#include "models/request/marks.h"

namespace nearmiss::request {

/// How likely a word is to be about each other word, which are numbered as owners are.
using Pointers = std::map<int, float>;

/// Joins all mentions of one road user, and gives each word the owner that it points to most. The tagger
/// says what refers to what within its window. Labels such as "V2", and a noun that is repeated further on,
/// are matched by their words. The party with the label 1 is the ego, unless the text has another.
void assign_owners(Marked& marked, std::span<const Pointers> pointers);

}  // namespace nearmiss::request
