#include "plugins/OpenStreetMap/Source/scenery/geometry.h"

#include "runtime/core/error.h"

namespace nearmiss::osm {
namespace {

GEOSCoordSequence* sequence_of(std::span<const Vec2> points) {
    return GEOSCoordSeq_copyFromBuffer_r(geos(), &points.front().x, points.size(), 0, 0);
}

void add_lines(const GEOSGeometry* geometry, std::vector<std::vector<Vec2>>& lines) {
    const int type = GEOSGeomTypeId_r(geos(), geometry);
    if (type == GEOS_POINT || GEOSisEmpty_r(geos(), geometry) != 0) return;
    if (type == GEOS_POLYGON) return add_lines(GEOSGetExteriorRing_r(geos(), geometry), lines);
    if (type == GEOS_LINESTRING || type == GEOS_LINEARRING) {
        std::vector<Vec2>& points = lines.emplace_back(GEOSGeomGetNumPoints_r(geos(), geometry));
        GEOSCoordSeq_copyToBuffer_r(geos(), GEOSGeom_getCoordSeq_r(geos(), geometry), &points.front().x, 0,
                                    0);
        return;
    }
    for (int i = 0; i < GEOSGetNumGeometries_r(geos(), geometry); ++i)
        add_lines(GEOSGetGeometryN_r(geos(), geometry, i), lines);
}

}  // namespace

GEOSContextHandle_t geos() {
    thread_local const std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> context(GEOS_init_r(),
                                                                                               GEOS_finish_r);
    return context.get();
}

Geometry owned(GEOSGeometry* result) {
    if (!result) throw Error("a shape is too tangled to be worked with");
    return Geometry(result);
}

Geometry point_at(Vec2 point) {
    return owned(GEOSGeom_createPointFromXY_r(geos(), point.x, point.y));
}

Geometry line_through(std::span<const Vec2> points) {
    return owned(GEOSGeom_createLineString_r(geos(), sequence_of(points)));
}

Geometry polygon_within(std::vector<Vec2> corners) {
    corners.push_back(corners.front());
    Geometry ring = owned(GEOSGeom_createLinearRing_r(geos(), sequence_of(corners)));
    const Geometry polygon = owned(GEOSGeom_createPolygon_r(geos(), ring.release(), nullptr, 0));
    GEOSMakeValidParams* options = GEOSMakeValidParams_create_r(geos());
    GEOSMakeValidParams_setMethod_r(geos(), options, GEOS_MAKE_VALID_STRUCTURE);
    GEOSMakeValidParams_setKeepCollapsed_r(geos(), options, 0);
    GEOSGeometry* valid = GEOSMakeValidWithParams_r(geos(), polygon.get(), options);
    GEOSMakeValidParams_destroy_r(geos(), options);
    return owned(valid);
}

Geometry collection_of(std::vector<Geometry> parts) {
    std::vector<GEOSGeometry*> released;
    for (Geometry& part : parts) released.push_back(part.release());
    return owned(
        GEOSGeom_createCollection_r(geos(), GEOS_GEOMETRYCOLLECTION, released.data(), released.size()));
}

std::vector<std::vector<Vec2>> lines_in(const Geometry& geometry) {
    std::vector<std::vector<Vec2>> lines;
    add_lines(geometry.get(), lines);
    return lines;
}

}  // namespace nearmiss::osm
