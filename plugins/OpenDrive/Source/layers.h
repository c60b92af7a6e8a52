#pragma once

#include "runtime/io/xml/element.h"

// From OpenDRIVE 1.9 on, a road may have a temporary layer of lanes, as for road works, beside its permanent
// one.

namespace nearmiss::opendrive {

/// Whether the element is that layer, or names a lane of it.
inline bool is_temporary(pugi::xml_node element) {
    return std::ranges::any_of(std::array{"layer", "fromLayer", "toLayer"}, [&](const char* name) {
        return xml::keyword(element.attribute(name).value()) == "temporary";
    });
}

/// The <lanes> that Nearmiss reads. That is the temporary layer only if the road has no other.
inline pugi::xml_node permanent_lanes(pugi::xml_node road) {
    for (const pugi::xml_node lanes : road.children("lanes")) {
        if (!is_temporary(lanes)) return lanes;
    }
    return road.child("lanes");
}

/// Whether the element is to be passed over, as one of a temporary layer. It is then listed.
inline bool skips_temporary(const xml::Element& element) {
    if (!is_temporary(element)) return false;
    element.list_as_unread(
        phrase("temporary lane layers and links to them, in place of which the permanent lanes are driven"));
    return true;
}

}  // namespace nearmiss::opendrive
