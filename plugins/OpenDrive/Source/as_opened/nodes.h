#pragma once

#include <span>

#include "plugins/OpenDrive/Source/attributes.h"

// Changing a parsed OpenDRIVE file so that it keeps the order of its schema, and all that it is not told to
// change.

namespace nearmiss::opendrive {

using Node = pugi::xml_node;

/// For a loop that moves or removes them.
std::vector<Node> children_of(Node parent);
void remove_children(Node parent, const char* name);

/// These add a child where the schema wants it, after those of its name.
Node insert_copy(Node parent, Node original);
void insert_move(Node parent, Node moved);
/// The first child of that name, which is added if there is none.
Node child_of(Node parent, const char* name);

/// Replaces the children of that name with those of `other`.
void take_children(Node parent, const char* name, Node other);

/// 0 if it is absent or no number.
double number_in(Node element, const char* attribute);
/// An attribute that has that value already keeps its digits.
void set_number(Node element, const char* attribute, double value);
void set_text(Node element, const char* attribute, std::string_view value);

/// Adds to `parent` the children of `donor` that hold in the stretch which `origin` describes, and gives them
/// their new s. Those are the children with the attribute `start`. Each holds for its `length`, or else until
/// the next of its name.
void copy_records(Node parent, Node donor, const char* start, const RoadOrigin& origin);
void remove_records(Node parent, const char* start);

}  // namespace nearmiss::opendrive
