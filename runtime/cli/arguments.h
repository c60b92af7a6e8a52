#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "runtime/app/generate.h"
#include "runtime/cli/road_edits.h"
#include "runtime/extension/campaign.h"
#include "runtime/plugin/host.h"

namespace nearmiss::cli {

/// Everything that the command line can say. Each subcommand reads the members that it offers.
struct Arguments {
    HostOptions plugins;
    std::filesystem::path input;
    std::vector<std::string> read_options;  ///< KEY=VALUE
    std::filesystem::path output;
    std::string profile;
    bool json = false;
    SimulateOptions rollout;
    std::set<std::string> given;  ///< The options that were typed, such as "--seed".

    std::vector<std::string> parameters;  ///< NAME=VALUE
    /// What `--sensor` and its like set, by the names and values of equipment_settings.h.
    std::vector<std::pair<std::string, std::string>> equipment;

    std::string prompt;
    std::optional<std::filesystem::path> prompt_file;
    std::optional<std::filesystem::path> request_file;
    ReaderEndpoint reader;
    std::optional<std::filesystem::path> map;
    std::optional<std::filesystem::path> edited;
    std::vector<std::string> sketches;    ///< ID=FILE
    std::vector<std::string> sentences;   ///< ID=TEXT
    std::vector<std::string> behaviours;  ///< ID=NAME
    std::vector<std::string> loans;       ///< ID=FILE:ACTOR
    std::vector<std::string> starts;      ///< ID=SECONDS
    std::string actor;

    PhotoOrder photo;
    Extension extension;
    Refill refill;
    RoadArguments road;

    std::string style = "bev";
    std::optional<double> time;
    std::optional<std::string> camera;
    std::optional<std::string> view;
    std::optional<std::filesystem::path> rig;
    std::string seen_by;
    bool clips = false;
    bool every_frame = false;

    Exploration exploration;
    CampaignOrder campaign;  ///< Without its `common`, which is `exploration`.

    std::string job;
    std::vector<std::string> settings;  ///< KEY=VALUE
    std::optional<std::filesystem::path> data;
    std::optional<std::filesystem::path> work;
    std::optional<std::filesystem::path> weights;
};

}  // namespace nearmiss::cli
