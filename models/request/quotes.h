#pragma once

#include "models/request/relations.h"

namespace nearmiss::request {

/// The whole text, cut where its use, its party or its action changes. A word without one of `usages` is used
/// if it has a tag, or if it joins two such words of one party.
std::vector<Quote> quotes_of(const Marked& marked, std::span<const std::optional<Usage>> usages,
                             const PartIndices& indices);

/// The same for a text that was used whole, for the scene, but for the stretches in `unread`.
std::vector<Quote> quotes_of(std::string_view text, std::span<const std::string> unread);

}  // namespace nearmiss::request
