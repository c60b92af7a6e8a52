#pragma once

#include "models/request/reading.h"

namespace nearmiss::request {

/// The index of the part of each owner.
using PartIndices = std::map<int, std::size_t>;

/// Adds to the reading's parts who strikes whom, and where they are to each other. That follows from their
/// compass directions, from words such as "behind V2", and from the faces that touch. Names what
/// contradicts itself, and what a report leaves too open.
void relate_parties(const Marked& marked, const PartIndices& indices, Reading& reading);

}  // namespace nearmiss::request
