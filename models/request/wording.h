#pragma once

#include <optional>

#include "models/request/marks.h"
#include "models/request/quantities.h"

// What is found in a text by its exact form, and needs no model.

namespace nearmiss::request {

/// "V2", "Vehicle two", "Unit #2" and "Car B" all have the number 2.
struct Label : Stretch {
    int number = 0;
};

std::vector<Label> labels_in(std::span<const Word> words, std::string_view text);

/// Compass directions are in eighths of a turn, clockwise from north.
inline constexpr int compass_points = 8;

/// Of "northeast", "north-eastbound", "easterly" or "EB". With several, as in "north to south", the last.
std::optional<int> compass_direction_in(std::span<const Word> words);

/// Whether the number is a time of day, a date, an age, the doors of a car, or the one before it again in
/// other units.
bool is_incidental(const Quantity& quantity, std::span<const Word> words);

/// A word that shows the text not to be English. Null if there is none.
const Word* foreign_word_in(std::span<const Word> words);

}  // namespace nearmiss::request
