#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "plugins/Shared/xml_reading.h"
#include "runtime/road/road.h"

namespace nearmiss::opendrive {

using xml::BadElement;
using xml::Node;

/// Empty if the attribute is absent.
std::string_view text(Node element, const char* name);

/// These throw a `BadElement` if the attribute is absent and has no default, or is not such a number.
double number(Node element, const char* name);
double number(Node element, const char* name, double absent);
int whole_number(Node element, const char* name);

template <class Piece>
void sort_by_s(std::vector<Piece>& pieces) {
    std::ranges::stable_sort(pieces, {}, &Piece::s);
}

/// The children called `child`, each of which starts at its attribute `start`.
Profile read_profile(Node parent, const char* child, const char* start);

}  // namespace nearmiss::opendrive
