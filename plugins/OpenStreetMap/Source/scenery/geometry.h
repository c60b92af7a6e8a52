#pragma once

#include <memory>
#include <span>
#include <vector>

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include "runtime/geometry/vector.h"

namespace nearmiss::osm {

/// This thread's.
GEOSContextHandle_t geos();

struct GeometryDeleter {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(geos(), geometry); }
};
using Geometry = std::unique_ptr<GEOSGeometry, GeometryDeleter>;

/// Takes what a function of GEOS returned, and throws if that failed.
Geometry owned(GEOSGeometry* result);

Geometry point_at(Vec2 point);
/// Two points or more.
Geometry line_through(std::span<const Vec2> points);
/// Three corners or more. An outline that crosses itself covers all that it encloses.
Geometry polygon_within(std::vector<Vec2> corners);
Geometry collection_of(std::vector<Geometry> parts);

/// The points of each line in it, and the outline of each polygon, whose last point is its first.
std::vector<std::vector<Vec2>> lines_in(const Geometry& geometry);

}  // namespace nearmiss::osm
