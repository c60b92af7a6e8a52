#include "runtime/request/standard_cases.h"

#include "runtime/core/files.h"
#include "runtime/core/locations.h"
#include "runtime/request/request_json.h"

namespace nearmiss {
namespace {

/// Protocols give speeds along the road in km/h, and so does the file.
Part part_in(const Json& json) {
    Part part{json};
    for (auto& [key, value] : part.asked.values) {
        if (slot_of(key).dimension == Dimension::speed && key != Key::lateral_speed) value /= 3.6;
    }
    return part;
}

std::vector<StandardCase> cases_in(const Json& json) {
    std::vector<StandardCase> cases;
    for (const Json& entry : json) {
        for (const int year : entry.at("years")) {
            StandardCase each{entry.at("protocol"), year, entry.at("name"), entry.at("group"),
                              entry.at("summary")};
            each.request = {each.title(), entry.at("scene"), {}};
            for (const Json& part : entry.at("parts")) each.request.parts.push_back(part_in(part));
            validate(each.request);
            cases.push_back(std::move(each));
        }
    }
    return cases;
}

}  // namespace

const std::vector<StandardCase>& standard_cases() {
    static const std::filesystem::path file = resource_folder() / "requests" / "cases.json";
    static const auto cases = naming_file(file, [] { return cases_in(parse_json(read_file(file))); });
    return cases;
}

}  // namespace nearmiss
