#pragma once

#include "models/corpus/traffic_corpus.h"

namespace nearmiss::corpus {

struct Disc {
    Vec2 centre;
    double radius = 0;

    bool contains(Vec2 point) const { return distance(point, centre) <= radius; }
};

/// What lies on the disc, with its centre as the origin. A lane or track that leaves and returns becomes two.
LaneGraph cropped(const LaneGraph& graph, const Disc& disc);
/// Keeps only the signals that `lanes` obey.
Episode cropped(const Episode& episode, const Disc& disc, const LaneGraph& lanes);

/// The same site with traffic on the other side.
Site mirrored(Site site);

/// True where roads cross with no junction and no difference in height: a bridge on a flat map.
bool has_flattened_bridge(const LaneGraph& graph);

}  // namespace nearmiss::corpus
