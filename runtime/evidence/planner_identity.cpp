#include "runtime/evidence/planner_identity.h"

#include <fstream>

#include "runtime/evidence/planner_files.h"
#include "runtime/evidence/sha256.h"
#include "runtime/extension/planner.h"
#include "runtime/scenario/planner_key.h"

namespace nearmiss {

std::string PlannerIdentity::hash() const {
    if (name.empty()) return {};
    Json parts = Json::array({name, command, version});
    for (const File& file : files) parts.push_back(file.sha256);
    return sha256(parts.dump(-1, ' ', false, Json::error_handler_t::replace));
}

PlannerIdentity identify_planner(PluginHost& host, const SimulateOptions& options) {
    PlannerIdentity identity{.name = options.planner};
    if (options.planner.empty() || options.planner == traffic_planner) return identity;
    // The editor keeps the last command while a built-in driver is chosen.
    if (options.planner == process_planner) identity.command = options.planner_command;
    try {
        for (const std::filesystem::path& file : PlannerFiles(identity.command).paths())
            identity.files.push_back({file, std::ifstream(file) ? sha256_of_file(file) : ""});
        identity.version = host.get<Planner>(options.planner).version(identity.command);
    } catch (const std::exception& error) {
        identity.failure = error.what();
    }
    return identity;
}

Json json_of(const PlannerIdentity& identity) {
    Json files = Json::array();
    for (const PlannerIdentity::File& file : identity.files)
        files.push_back({{"path", file.path.string()}, {"sha256", file.sha256}});
    return {{"name", identity.name},       {"command", identity.command}, {"files", files},
            {"version", identity.version}, {"failure", identity.failure}, {"hash", identity.hash()}};
}

}  // namespace nearmiss
