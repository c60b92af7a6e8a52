#include "runtime/plugin/module.h"

#include "plugins/Corpus/Source/own_logs.h"
#include "plugins/Corpus/Source/recorded.h"
#include "plugins/Corpus/Source/simulated.h"
#include "plugins/Corpus/Source/statistics.h"
#include "runtime/app/files.h"
#include "runtime/extension/data_sets.h"
#include "runtime/extension/function_command.h"

namespace nearmiss::corpus {
namespace {

namespace fs = std::filesystem;

/// A name seeds its place, so a second use would put the same traffic in two splits.
void require_distinct(const Json& places) {
    std::set<std::string> names;
    for (const Json& place : places) {
        if (!names.insert(place.at("name").get<std::string>()).second)
            throw Error("the recipe lists the place {} twice", place.at("name").dump());
    }
}

class BuildTrafficCorpus : public Command {
public:
    explicit BuildTrafficCorpus(PluginHost& host) : host_(host) {}

    Json run(const Job& job, const Progress& progress) override {
        const Json& places = job.recipe.at("places");
        require_distinct(places);
        TrafficCorpus corpus;
        for (std::size_t i = 0; i < places.size(); ++i) {
            progress.report("Building the traffic corpus", static_cast<double>(i) / places.size());
            std::ranges::move(cached_sites(job, places[i]), std::back_inserter(corpus));
        }
        const fs::path file = job.work / traffic_corpus_name;
        write_traffic_corpus(corpus, file);
        Json figures{{"file", file.string()}, {"bytes", fs::file_size(file)}};
        figures.update(statistics_of(corpus));
        return figures;
    }

private:
    /// Each place is kept under a hash of all that it depends on, so a build resumes, and a new place costs
    /// only itself.
    TrafficCorpus cached_sites(const Job& job, const Json& place) {
        const std::string name = place.at("name");
        const Json inputs{job.recipe.at("revision"), job.recipe.at("episodes"), job.seed, place};
        const fs::path file = job.work / "places" / fmt::format("{:016x}.corpus", stable_hash(inputs.dump()));
        if (!fs::exists(file)) {
            TrafficCorpus sites =
                naming_file(name, [&] { return build_sites(job, place, Random(job.seed).keyed(name)); });
            std::erase_if(sites, [](const Site& site) { return site.episodes.empty(); });
            for (Site& site : sites) {
                site.source = place.at("source");
                site.place = name;
                site.split = place.at("split");
            }
            write_traffic_corpus(sites, file);
        }
        return read_traffic_corpus(file);
    }

    TrafficCorpus build_sites(const Job& job, const Json& place, Random random) {
        const Json& episodes = job.recipe.at("episodes");
        if (place.contains("layout")) return simulate_procedural(place, episodes, random);
        const fs::path folder = unpacked(job, place.at("archive"));
        if (place.contains("logs"))
            return recorded_sites(open_logs(folder / place.at("logs").get<std::string>()));
        return simulate_map(folder / place.at("map").get<std::string>(), place, episodes, random);
    }

    /// The files whose path starts with `prefix`.
    std::vector<Scenario> open_logs(const fs::path& prefix) {
        std::set<fs::path> files;
        for (const fs::path& file : fs::directory_iterator(prefix.parent_path())) {
            if (file.string().starts_with(prefix.string())) files.insert(file);
        }
        if (files.empty()) throw Error("there is no file {}*", prefix.string());
        std::vector<Scenario> logs;
        for (const fs::path& file : files) logs.push_back(open_scenario(host_, file));
        return logs;
    }

    PluginHost& host_;
};

}  // namespace
}  // namespace nearmiss::corpus

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::Command, nearmiss::corpus::BuildTrafficCorpus>("train traffic-corpus",
                                                                         context.host);
    context.add<nearmiss::Command, nearmiss::FunctionCommand>(
        "train log-corpus", std::bind_front(nearmiss::corpus::build_from_logs, std::ref(context.host)));
}
