#include "plugins/Csv/Source/tracks/gpx.h"

#include <set>

#include "runtime/io/xml/line_counter.h"

namespace nearmiss::csv {
namespace {

/// Apps name the activity, and not the vehicle.
std::string type_of(pugi::xml_node track) {
    static const std::map<std::string, const char*> types{
        {"cycling", "bicycle"},    {"biking", "bicycle"},    {"ride", "bicycle"},
        {"walking", "pedestrian"}, {"walk", "pedestrian"},   {"running", "pedestrian"},
        {"run", "pedestrian"},     {"hiking", "pedestrian"}, {"motorcycling", "motorbike"},
        {"driving", "car"}};
    const std::string type = lowered(trimmed(track.child_value("type")));
    return types.contains(type) ? types.at(type) : type;
}

}  // namespace

TracksTable gpx_table(pugi::xml_node root, std::string_view bytes, const ReadOptions& options) {
    if (root.name() != std::string_view("gpx"))
        throw Error("is not GPX: its root element is <{}>", root.name());
    if (!root.select_node("trk/trkseg/trkpt/time"))
        throw Error("has no track whose points have times; a planned route says where, but not when");
    std::optional<Layout> layout = layout_of({1, {"time", "id", "lat", "lon", "type"}}, options);
    if (!layout)
        throw OptionError({"x", "y"}, Error("has the columns time, id, lat, lon and type, and no others"));
    // A receiver's height is too rough, and is not above the map's ground.
    for (const char* path :
         {"wpt", "rte", "trk/trkseg/trkpt/ele", "trk/trkseg/trkpt/speed", "trk/trkseg/trkpt/extensions"}) {
        if (const pugi::xpath_node found = root.select_node(path))
            layout->unread.push_back(fmt::format("<{}>", found.node().name()));
    }

    const auto visit_rows = [root, bytes](const TracksTable::Visit& visit) {
        xml::LineCounter lines(bytes);
        const bool is_alone = !root.child("trk").next_sibling("trk");
        std::set<std::string> ids;
        for (const pugi::xml_node track : root.children("trk")) {
            std::string id = is_alone ? std::string(ego_id) : trimmed(track.child_value("name"));
            if (id.empty() || ids.contains(id)) id += fmt::format("track{}", ids.size() + 1);
            ids.insert(id);
            const std::string type = type_of(track);
            for (const pugi::xml_node segment : track.children("trkseg")) {
                for (const pugi::xml_node point : segment.children("trkpt")) {
                    Row row{lines.line_of(point),
                            {trimmed(point.child_value("time")), id, trimmed(point.attribute("lat").value()),
                             trimmed(point.attribute("lon").value()), type}};
                    row.width = row.cells.size();
                    if (!visit(row)) return;
                }
            }
        }
    };
    return {std::move(*layout), ',', visit_rows};
}

}  // namespace nearmiss::csv
