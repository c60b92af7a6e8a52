#include "runtime/plugin/module.h"

#include <cpl_string.h>
#include <gdal_frmts.h>
#include <gdal_priv.h>
#include <gdal_utils.h>
#include <ogr_srs_api.h>

#include "runtime/core/files.h"
#include "runtime/extension/places.h"
#include "runtime/io/map_projection.h"

namespace nearmiss {
namespace {

namespace fs = std::filesystem;

using Dataset = GDALDatasetUniquePtr;
/// GDAL's: x = [0] + column * [1] + row * [2], and y likewise from [3].
using Transform = std::array<double, 6>;

/// How much of the picture is kept around the roads, in metres.
constexpr double margin = 250;

Dataset checked(GDALDatasetH dataset) {
    if (!dataset) throw Error("cannot be read as a picture ({})", CPLGetLastErrorMsg());
    return Dataset(GDALDataset::FromHandle(dataset));
}

GDALDatasetH open_picture(const fs::path& file) {
    // Other drivers, such as VRT, read whatever address a file names.
    constexpr std::array<const char*, 7> drivers{"GTiff", "PNG", "JPEG", "BMP", "GIF", "WEBP", nullptr};
    std::error_code unreadable;
    const fs::path found = fs::canonical(file, unreadable).empty() ? fs::path() : fs::absolute(file);
    return GDALOpenEx(found.c_str(), GDAL_OF_RASTER | GDAL_OF_VERBOSE_ERROR, drivers.data(), nullptr,
                      nullptr);
}

Vec2 point_at(const Transform& transform, Vec2 pixel) {
    return {transform[0] + pixel.x * transform[1] + pixel.y * transform[2],
            transform[3] + pixel.x * transform[4] + pixel.y * transform[5]};
}

/// From the picture's own coordinates to the map's.
using Placing = std::function<Vec2(Vec2)>;

Placing placing_by(const std::string& projection, const GeoReference& map) {
    return [from = std::make_shared<MapProjection>(GeoReference{projection}),
            to = std::make_shared<MapProjection>(map)](Vec2 point) {
        return to->on_map(from->degrees_at(point));
    };
}

/// Empty if neither the picture nor a .prj file beside it names one.
std::string projection_of(const GDALDataset& picture, const fs::path& file, const Transform& transform) {
    constexpr std::uintmax_t longest = 10'000;
    // A picture from above with finer pixels than a tenth of a millimetre is in degrees.
    constexpr double finest_pixel = 1e-4;
    if (const std::string stated = picture.GetProjectionRef();
        !stated.empty() && !picture.GetSpatialRef()->IsLocal())
        return stated;
    if (const fs::path beside = fs::path(file).replace_extension("prj"); fs::exists(beside))
        return read_file(beside, longest);
    return norm({transform[1], transform[4]}) < finest_pixel && is_on_the_globe(point_at(transform, {}))
               ? "EPSG:4326"
               : "";
}

Extent extent_of(const Placing& placing, const Transform& transform, Vec2 size) {
    Extent extent;
    for (const Vec2 pixel : {Vec2(), Vec2{size.x, 0}, size, Vec2{0, size.y}}) {
        const Vec2 corner = placing(point_at(transform, pixel));
        if (!(norm(corner) < max_coordinate)) return {};
        extent.add(corner);
    }
    return extent;
}

/// A world file names no projection, so these are tried in turn.
std::vector<Placing> usual_placings(const GeoReference& map, const Extent& roads) {
    std::vector<Placing> placings{std::identity()};
    if (map.projection.empty()) return placings;
    const Vec2 place = MapProjection(map).degrees_at(roads.empty() ? Vec2() : roads.centre());
    placings.insert(placings.begin(), [origin = map.origin](Vec2 point) { return inverse(origin) * point; });
    if (is_on_the_globe(place)) placings.push_back(placing_by(utm_zone_of(place), map));
    placings.push_back(placing_by("EPSG:3857", map));
    return placings;
}

/// With bytes for red, green and blue, and with whatever says which pixels are empty.
Dataset in_colour(GDALDataset& picture) {
    const int bands = picture.GetRasterCount();
    if (bands == 0) throw Error("has no pixels");
    GDALRasterBand& first = *picture.GetRasterBand(1);
    std::string words = "-of VRT -ot Byte";
    if (first.GetColorTable()) {
        words += " -expand rgba";
    } else {
        words += bands >= 3 ? " -b 1 -b 2 -b 3" : " -b 1 -b 1 -b 1";
        words += " -b mask -a_nodata none -colorinterp red,green,blue,alpha";
        if (first.GetRasterDataType() != GDT_Byte)
            words += " -scale_1 -scale_2 -scale_3 -scale_4 0 255 0 255";
    }
    const std::unique_ptr<GDALTranslateOptions, decltype(&GDALTranslateOptionsFree)> options(
        GDALTranslateOptionsNew(CPLStringList(CSLTokenizeString(words.c_str())).List(), nullptr),
        GDALTranslateOptionsFree);
    return checked(GDALTranslate("", &picture, options.get(), nullptr));
}

/// The transform from pixels to the map that is exact at `pixel`. Over a few kilometres it is so to
/// centimetres.
Transform linearised(const Placing& placing, const Transform& transform, Vec2 pixel) {
    const auto on_map = [&](Vec2 step) { return placing(point_at(transform, pixel + step)); };
    const Vec2 across = on_map({1, 0}) - on_map({}), down = on_map({0, 1}) - on_map({});
    const Vec2 corner = on_map({}) - pixel.x * across - pixel.y * down;
    return {corner.x, across.x, down.x, corner.y, across.y, down.y};
}

Vec2 pixel_at(const Placing& placing, const Transform& transform, Vec2 start, Vec2 place) {
    constexpr int newton_steps = 3;
    for (int step = 0; step < newton_steps; ++step) {
        Transform inverted{};
        if (!GDALInvGeoTransform(linearised(placing, transform, start).data(), inverted.data()))
            throw Error("its pixels have no size");
        start = point_at(inverted, place);
    }
    return start;
}

MapPicture warped(GDALDataset& source, Transform on_map, const Extent& extent, int most_pixels) {
    const Vec2 span = extent.high - extent.low;
    const double own_pixel = std::min(norm({on_map[1], on_map[4]}), norm({on_map[2], on_map[5]}));
    const double pixel = std::max(own_pixel, std::max(span.x, span.y) / most_pixels);
    if (!(pixel > 0)) throw Error("its pixels have no size");
    MapPicture picture{std::max(1, static_cast<int>(std::lround(span.x / pixel))),
                       std::max(1, static_cast<int>(std::lround(span.y / pixel)))};
    picture.extent = {extent.low, extent.low + pixel * Vec2{static_cast<double>(picture.width),
                                                            static_cast<double>(picture.height)}};

    const Dataset colours = in_colour(source);
    colours->SetSpatialRef(nullptr);
    colours->SetGeoTransform(on_map.data());
    const auto [low, high] = picture.extent;
    const std::string words = fmt::format("-of MEM -r bilinear -dstalpha -te {} {} {} {} -ts {} {}", low.x,
                                          low.y, high.x, high.y, picture.width, picture.height);
    const std::unique_ptr<GDALWarpAppOptions, decltype(&GDALWarpAppOptionsFree)> options(
        GDALWarpAppOptionsNew(CPLStringList(CSLTokenizeString(words.c_str())).List(), nullptr),
        GDALWarpAppOptionsFree);
    GDALDatasetH handle = colours.get();
    const Dataset result = checked(GDALWarp("", nullptr, 1, &handle, options.get(), nullptr));
    constexpr int bands = 4;
    picture.rgba.resize(static_cast<std::size_t>(bands) * picture.width * picture.height);
    if (result->RasterIO(GF_Read, 0, 0, picture.width, picture.height, picture.rgba.data(), picture.width,
                         picture.height, GDT_Byte, bands, nullptr, bands,
                         static_cast<GSpacing>(bands) * picture.width, 1, nullptr) != CE_None)
        checked(nullptr);
    return picture;
}

class GdalPictureReader final : public MapPictureReader {
public:
    GdalPictureReader() {
        const std::string data = map_tools_prefix() / "share/proj";
        const std::array<const char*, 2> folders{data.c_str(), nullptr};
        OSRSetPROJSearchPaths(folders.data());
        OSRSetPROJEnableNetwork(0);
        // The files beside a picture can name web addresses, and none is allowed.
        CPLSetConfigOption("CPL_VSIL_CURL_ALLOWED_FILENAME", "none");
        CPLSetErrorHandler(CPLQuietErrorHandler);
        for (const auto add : {GDALRegister_GTiff, GDALRegister_PNG, GDALRegister_JPEG, GDALRegister_BMP,
                               GDALRegister_GIF, GDALRegister_WEBP, GDALRegister_VRT, GDALRegister_MEM})
            add();
    }

    bool is_geo_referenced(const fs::path& file) const override {
        const Dataset picture(GDALDataset::FromHandle(open_picture(file)));
        return picture && picture->GetGeoTransform(Transform().data()) == CE_None;
    }

    MapPicture read(const fs::path& file, const GeoReference& map, const Extent& roads,
                    int most_pixels) const override {
        const Dataset source = checked(open_picture(file));
        Transform transform{};
        if (source->GetGeoTransform(transform.data()) != CE_None) throw Error("does not say where it is");
        const Vec2 size{static_cast<double>(source->GetRasterXSize()),
                        static_cast<double>(source->GetRasterYSize())};
        const std::string projection = projection_of(*source, file, transform);
        GeoReference reference = map;
        if (map.projection.empty() && !projection.empty())
            reference = {local_projection(
                MapProjection(GeoReference{projection}).degrees_at(point_at(transform, 0.5 * size)))};
        // Roads without a geographic reference do not say which part is wanted.
        const Extent wanted = map.projection.empty() ? Extent() : roads;

        for (const Placing& placing : projection.empty() ? usual_placings(map, roads)
                                                         : std::vector{placing_by(projection, reference)}) {
            Extent extent = extent_of(placing, transform, size);
            if (extent.empty() || (!wanted.empty() && !extent.meets(wanted))) continue;
            if (const auto [low, high] = wanted.grown(margin); !wanted.empty())
                extent = {{std::max(low.x, extent.low.x), std::max(low.y, extent.low.y)},
                          {std::min(high.x, extent.high.x), std::min(high.y, extent.high.y)}};
            const Vec2 middle = pixel_at(placing, transform, 0.5 * size, extent.centre());
            MapPicture picture = warped(*source, linearised(placing, transform, middle), extent, most_pixels);
            picture.reference = reference;
            return picture;
        }
        if (projection.empty())
            throw Error(
                "lies away from this map; if it is in a national grid, put a .prj file that names it beside "
                "it");
        throw Error("shows another place than this map");
    }
};

}  // namespace
}  // namespace nearmiss

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::MapPictureReader, nearmiss::GdalPictureReader>("gdal");
}
