#pragma once

#include <vector>

#include "models/corpus/traffic_corpus.h"
#include "models/scene/data/lane_builder.h"
#include "models/scene/facts.h"
#include "runtime/core/json.h"

namespace nearmiss::scene {

/// Crops of real maps, cleaned so that each holds one layout: an arm keeps the lanes that it has at the
/// junction, and runs on as an arc through whatever comes next.
struct Survey {
    std::vector<JunctionPlan> junctions;
    std::vector<Spine> stretches;  ///< Of open road.
};

Survey survey_of(const TrafficCorpus& corpus, Split split);

void to_json(Json& json, const Survey& survey);
void from_json(const Json& json, Survey& survey);

}  // namespace nearmiss::scene
