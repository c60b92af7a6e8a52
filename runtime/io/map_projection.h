#pragma once

#include <filesystem>
#include <memory>
#include <regex>
#include <string>

#include <dlfcn.h>
#include <proj.h>

#include "runtime/core/error.h"
#include "runtime/road/road.h"

namespace nearmiss {

/// The folder in which PROJ, its data and the other map tools are installed, whether or not it is activated.
inline std::filesystem::path map_tools_prefix() {
    Dl_info library{};
    dladdr(reinterpret_cast<void*>(&proj_create), &library);
    return std::filesystem::canonical(library.dli_fname).parent_path().parent_path();
}

/// The PROJ string of true metres east and north of a longitude and a latitude.
inline std::string local_projection(Vec2 degrees) {
    // With every digit that it has, and at least three decimals.
    const auto written = [](double angle) {
        return std::round(angle * 1000) / 1000 == angle ? fmt::format("{:.3f}", angle)
                                                        : fmt::to_string(angle);
    };
    return fmt::format("+proj=tmerc +lat_0={} +lon_0={} +k=1 +x_0=0 +y_0=0 +ellps=WGS84 +units=m",
                       written(degrees.y), written(degrees.x));
}

inline std::string utm_zone_of(Vec2 degrees) {
    return fmt::format("+proj=utm +zone={}{} +ellps=WGS84 +units=m",
                       std::min(static_cast<int>(degrees.x + 180) / 6 + 1, 60),
                       degrees.y < 0 ? " +south" : "");
}

inline bool is_on_the_globe(Vec2 degrees) {
    return std::abs(degrees.x) <= 180 && std::abs(degrees.y) <= 90;
}

/// A map's projection as PROJ takes it. CARLA's maps name only the origin, and many others name a geoid's
/// file, which concerns heights alone.
inline std::string horizontal_projection(const std::string& stated) {
    constexpr std::size_t longest = 10'000;
    static const std::regex vertical(R"(\+(geoidgrids|vunits)=\S*)");
    if (stated.size() > longest) throw Error("the map's projection is longer than {} characters", longest);
    const bool names_origin_alone =
        stated.find("+lat_0") != stated.npos && stated.find("+proj") == stated.npos;
    return (names_origin_alone ? "+proj=tmerc " : "") + std::regex_replace(stated, vertical, "");
}

/// Between a map's metres and WGS 84 longitude and latitude in degrees. Where there is no such place, the
/// result is not finite.
class MapProjection {
public:
    explicit MapProjection(const GeoReference& reference)
        : origin_(reference.origin),
          context_(proj_context_create(), proj_context_destroy),
          projection_(nullptr, proj_destroy) {
        const std::string data = map_tools_prefix() / "share/proj";
        const std::array folders{data.c_str()};
        proj_log_level(context_.get(), PJ_LOG_NONE);
        proj_context_set_search_paths(context_.get(), 1, folders.data());
        proj_context_set_enable_network(context_.get(), 0);
        projection_.reset(proj_create_crs_to_crs(context_.get(), "+proj=longlat +datum=WGS84",
                                                 horizontal_projection(reference.projection).c_str(),
                                                 nullptr));
        // Some systems put northings first.
        if (projection_)
            projection_.reset(proj_normalize_for_visualization(context_.get(), projection_.get()));
        if (!projection_) throw Error("PROJ does not accept \"{}\"", reference.projection);
    }

    Vec2 on_map(Vec2 degrees) const { return inverse(origin_) * transformed(degrees, PJ_FWD); }
    Vec2 degrees_at(Vec2 point) const { return transformed(origin_ * point, PJ_INV); }

private:
    Vec2 transformed(Vec2 point, PJ_DIRECTION direction) const {
        const PJ_XY result = proj_trans(projection_.get(), direction, proj_coord(point.x, point.y, 0, 0)).xy;
        return {result.x, result.y};
    }

    Pose origin_;
    std::unique_ptr<PJ_CONTEXT, decltype(&proj_context_destroy)> context_;
    std::unique_ptr<PJ, decltype(&proj_destroy)> projection_;
};

/// Metres of UTM, measured from that longitude and latitude.
inline GeoReference utm_frame_about(Vec2 degrees) {
    return {utm_zone_of(degrees), {MapProjection(GeoReference{utm_zone_of(degrees)}).on_map(degrees)}};
}

}  // namespace nearmiss
