#include "runtime/road/edit/edits.h"

#include "runtime/road/edit/checks.h"
#include "runtime/road/edit/operations.h"
#include "runtime/road/edit/refit.h"
#include "runtime/road/origins.h"
#include "runtime/road/validate.h"

namespace nearmiss::road_edit {
namespace {

void forget_origins(Road& road) {
    road.origins.clear();
    for (LaneSection& section : road.sections) {
        for (Lane& lane : section.lanes) lane.origin = 0;
    }
}

}  // namespace

Result apply(const RoadNetwork& network, const Edit& edit) {
    Draft draft(network);
    std::visit([&](const auto& each) { perform(draft, each); }, edit);
    refit_junctions(draft);

    Result result{.network = std::move(draft.network),
                  .retimed = std::move(draft.retimed),
                  .notes = std::move(draft.notes)};
    std::map<std::string_view, const Road*> earlier;
    for (const Road& road : network.roads) {
        earlier.emplace(road.id, &road);
        result.replaced.insert(road.id);
    }
    for (Road& road : result.network.roads) {
        if (const auto old = earlier.find(road.id); old != earlier.end()) {
            Road untouched = *old->second;
            mark_origins(untouched);
            if (road == untouched) {
                road = *old->second;
                result.replaced.erase(road.id);
                continue;
            }
        }
        result.changed.push_back(road);
        // Only the export of an opened file needs them.
        if (network.opendrive_source.empty())
            forget_origins(road);
        else
            inherit_origins(road, earlier);
    }
    if (result.changed.empty() && result.replaced.empty()) return result;

    result.network.edited = true;
    validate(result.network);
    std::set<std::string> ids = result.replaced;
    for (const Road& road : result.changed) ids.insert(road.id);
    require_no_new_fault(network, result.network, ids);
    return result;
}

}  // namespace nearmiss::road_edit
