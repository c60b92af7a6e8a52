#include "plugins/Corpus/Source/own_logs.h"

#include <set>

#include "plugins/Corpus/Source/recorded.h"
#include "runtime/app/files.h"

namespace nearmiss::corpus {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t bytes_per_part = 40 << 20;
constexpr int logs_per_validation_log = 10;
constexpr std::size_t most_causes_listed = 20;
/// In logs from a car in town, most vehicles are parked, and far ones are tracked badly.
constexpr Standards for_towns{.min_moving_share = 0.02, .max_removed_share = 0.5};

std::vector<fs::path> logs_in(const fs::path& folder) {
    static const std::set<std::string> extensions{"parquet", "tfrecord", "xml", "nearmiss"};
    if (!fs::is_directory(folder))
        throw Error("\"{}\" is not a folder; name the one with your logs, as --set logs=FOLDER",
                    folder.string());
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && extensions.contains(extension_of(entry.path())))
            files.push_back(entry.path());
    }
    if (files.empty())
        throw Error("{}: holds no Argoverse 2, Waymo Open Motion, CommonRoad or Nearmiss file",
                    folder.string());
    std::ranges::sort(files);
    return files;
}

/// What is left over joins the last group, so that no part is too small to be split.
std::vector<std::vector<fs::path>> grouped(const std::vector<fs::path>& files) {
    std::vector<std::vector<fs::path>> groups;
    std::vector<fs::path> group;
    std::uintmax_t bytes = 0;
    for (const fs::path& file : files) {
        group.push_back(file);
        bytes += fs::file_size(file);
        if (bytes < bytes_per_part) continue;
        groups.push_back(std::exchange(group, {}));
        bytes = 0;
    }
    if (groups.empty()) groups.emplace_back();
    groups.back().insert(groups.back().end(), group.begin(), group.end());
    return groups;
}

std::string name_of_part(const std::vector<fs::path>& files) {
    std::string identity;
    for (const fs::path& file : files)
        identity += fmt::format("{} {}\n", file.filename().string(), fs::file_size(file));
    return fmt::format("{:016x}.corpus", stable_hash(identity));
}

/// Lists the logs of the part that were skipped. That it exists also says that the part is done.
fs::path causes_beside(fs::path part) {
    return part.replace_extension("skipped.json");
}

/// The jitter of a parked vehicle would pass for turning on the spot.
void pin_standing(Scenario& log) {
    constexpr double most_jitter = 2;
    for (Rollout& rollout : log.rollouts) {
        for (Track& track : rollout.tracks) {
            ActorState middle = track.states[track.states.size() / 2];
            middle.speed = 0;
            if (std::ranges::all_of(track.states, [&](const ActorState& state) {
                    return distance(state.position, middle.position) < most_jitter;
                }))
                std::ranges::fill(track.states, middle);
        }
    }
}

/// One bad log among thousands should not end the work, so causes are gathered in `skipped`.
TrafficCorpus sites_in(PluginHost& host, const std::vector<fs::path>& files,
                       std::vector<std::string>& skipped, const std::function<void()>& report) {
    TrafficCorpus sites;
    for (const fs::path& file : files) {
        const auto use = [&](Scenario log) {
            report();
            std::erase_if(log.rollouts, [](const Rollout& rollout) { return !rollout.recorded; });
            pin_standing(log);
            TrafficCorpus made = recorded_sites({std::move(log)}, for_towns);
            if (made.empty())
                skipped.push_back(
                    fmt::format("{}: has no recorded traffic that flows and is plausible", file.string()));
            for (Site& site : made) {
                site.source = site.place = "own logs";
                site.split = sites.size() % logs_per_validation_log == 1 ? Split::validation : Split::train;
                sites.push_back(std::move(site));
            }
        };
        open_each_scenario(host, file, use, skipped);
    }
    return sites;
}

}  // namespace

Json build_from_logs(PluginHost& host, const Job& job, const Progress& progress) {
    const auto groups = grouped(logs_in(job.recipe.at("logs").get<std::string>()));
    if (fs::exists(job.work / traffic_corpus_name))
        throw Error("{}: holds another corpus; give another --work FOLDER", job.work.string());
    const fs::path folder = job.work / own_corpus_folder;
    fs::create_directories(folder);
    std::set<fs::path> parts;
    std::vector<std::string> skipped;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const fs::path part = folder / name_of_part(groups[i]);
        const fs::path causes = causes_beside(part);
        if (!fs::exists(causes)) {
            std::vector<std::string> own;
            const TrafficCorpus sites = sites_in(host, groups[i], own, [&] {
                progress.report("Reading logs", static_cast<double>(i) / groups.size());
            });
            if (sites.size() >= 2) write_traffic_corpus(sites, part);
            write_file(causes, Json(own).dump(1, ' ', false, Json::error_handler_t::replace));
        }
        for (const Json& cause : parse_json(read_file(causes))) skipped.push_back(cause);
        if (fs::exists(part)) parts.insert(part);
    }
    if (parts.empty())
        throw Error("fewer than two of the logs are usable{}", skipped.empty() ? "" : "; " + skipped.front());
    // Parts of logs that have since been changed or removed.
    for (const fs::path& file : std::vector<fs::path>(fs::directory_iterator(folder), {})) {
        if (file.extension() != ".corpus" || parts.contains(file)) continue;
        fs::remove(causes_beside(file));
        fs::remove(file);
    }
    Json result{{"parts", parts.size()}, {"skipped", skipped.size()}};
    skipped.resize(std::min(skipped.size(), most_causes_listed));
    if (!skipped.empty()) result["first_skipped"] = skipped;
    return result;
}

}  // namespace nearmiss::corpus
