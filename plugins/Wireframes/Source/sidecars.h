#pragma once

#include "runtime/core/json.h"
#include "runtime/render/camera/film.h"

// What a video model needs beside the frames.

namespace nearmiss {

std::string caption_of(const Scenario& scenario, const Film& film, const Mount& mount, double time);

/// The lens, and at each time the camera's pose and the boxes in its picture.
Json labels_of(const Scenario& scenario, const Film& film, const FilmStyle& style,
               std::span<const double> times);

}  // namespace nearmiss
