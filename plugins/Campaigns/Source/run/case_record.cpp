#include "plugins/Campaigns/Source/run/case_record.h"

namespace nearmiss::campaigns {

void to_json(Json& json, const CaseRecord& record) {
    Json ranges = Json::array();
    for (const DeclaredRange& each : record.ranges)
        ranges.push_back({each.name, each.unit, each.least, each.most, each.value});
    json = {{"case", record.result},
            {"left_out", record.is_left_out},
            {"noisy", record.is_noisy},
            {"covers", record.covers},
            {"ranges", std::move(ranges)},
            {"not_done", record.not_done},
            {"models", record.models},
            {"picture", record.picture},
            {"saved", record.saved},
            {"source_hash", record.source_hash},
            {"planner_version", record.planner_version}};
}

void from_json(const Json& json, CaseRecord& record) {
    record = {.result = json.at("case"),
              .is_left_out = json.at("left_out"),
              .is_noisy = json.at("noisy"),
              .covers = json.at("covers"),
              .not_done = json.at("not_done"),
              .models = json.at("models"),
              .picture = json.at("picture"),
              .saved = json.at("saved"),
              .source_hash = json.at("source_hash"),
              .planner_version = json.at("planner_version")};
    for (const Json& each : json.at("ranges"))
        record.ranges.push_back({each.at(0), each.at(1), each.at(2), each.at(3), each.at(4)});
}

}  // namespace nearmiss::campaigns
