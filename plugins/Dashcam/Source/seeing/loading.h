#pragma once

#include "runtime/extension/photo_order.h"

namespace nearmiss::dashcam {

/// With its picture, its lens, and what else was given. Errors name the file.
Photo photo_for(const PhotoOrder& order);

}  // namespace nearmiss::dashcam
