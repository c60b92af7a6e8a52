#pragma once

#include <pugixml.hpp>

#include "plugins/Csv/Source/tracks/tracks_table.h"

namespace nearmiss::csv {

/// The tracks of a GPX file as a table of times, latitudes and longitudes. It refers to `root` and to
/// `bytes`, from which that was parsed.
TracksTable gpx_table(pugi::xml_node root, std::string_view bytes, const ReadOptions& options);

}  // namespace nearmiss::csv
