#include "runtime/plugin/module.h"

#include "plugins/OpenScenario/Source/as_opened/follow_parameters.h"
#include "plugins/OpenScenario/Source/as_opened/write.h"
#include "plugins/OpenScenario/Source/carla/carla.h"
#include "plugins/OpenScenario/Source/check.h"
#include "plugins/OpenScenario/Source/header_offset.h"
#include "plugins/OpenScenario/Source/read/read.h"
#include "plugins/OpenScenario/Source/road_file.h"
#include "plugins/OpenScenario/Source/write.h"
#include "runtime/core/phrase.h"
#include "runtime/extension/story_format.h"
#include "runtime/plugin/host.h"

namespace nearmiss::openscenario {
namespace {

namespace fs = std::filesystem;

const std::vector<std::pair<ExportProfile, Target>> targets{
    {{"replay", phrase("OpenSCENARIO 1.2, exact replay")}, {Purpose::replay, 2}},
    {{"test", phrase("OpenSCENARIO 1.2, test with a free ego")}, {Purpose::test, 2}},
    {{"carla", phrase("OpenSCENARIO 1.0 for CARLA")}, {Purpose::carla, 0}},
    {{"replay-1.0", phrase("OpenSCENARIO 1.0, exact replay")}, {Purpose::replay, 0}},
    {{"replay-1.1", phrase("OpenSCENARIO 1.1, exact replay")}, {Purpose::replay, 1}},
    {{"replay-1.3", phrase("OpenSCENARIO 1.3, exact replay")}, {Purpose::replay, 3}},
    {{"test-1.1", phrase("OpenSCENARIO 1.1, test with a free ego")}, {Purpose::test, 1}},
    {{"test-1.3", phrase("OpenSCENARIO 1.3, test with a free ego")}, {Purpose::test, 3}}};

Target target_of(std::string_view profile) {
    const auto found =
        std::ranges::find_if(targets, [&](const auto& each) { return each.first.name == profile; });
    return found == targets.end() ? targets.front().second : found->second;
}

class OpenScenarioFormat : public StoryFormat {
public:
    explicit OpenScenarioFormat(PluginHost& host) : host_(host) {}

    Traits traits() const override {
        Traits traits{.title = "OpenSCENARIO", .reads = true, .writes = true};
        for (const auto& [profile, target] : targets) traits.profiles.push_back(profile);
        return traits;
    }

    ExportProfile source_profile() const override {
        return {"as-opened", phrase("OpenSCENARIO as it was opened, with the edits")};
    }

    void follow_parameters(Scenario& scenario, std::span<const Parameter> before) const override {
        openscenario::follow_parameters(scenario, before, maps());
    }

    Scenario read(const fs::path& file) const override {
        Scenario first;
        read_scenarios(file, maps(), 1, [&](const auto& read_one) { first = read_one(); });
        return first;
    }

    void read_each(const fs::path& file, const Visitor& visit) const override {
        constexpr std::size_t most_variants = 9999;
        read_scenarios(file, maps(), most_variants, visit);
    }

    std::vector<OutputFile> write(const Scenario& scenario, const fs::path& file) const override {
        return write_as(scenario, file, "");
    }

    std::vector<OutputFile> write_as(const Scenario& scenario, const fs::path& file,
                                     std::string_view profile) const override {
        if (is_as_opened(scenario, profile)) return write_as_opened(scenario, file, maps());
        std::vector<RoadFile> roads;
        for (OutputFile& road : roads_beside(scenario, file))
            roads.push_back(claim_road_file(std::move(road), file));
        std::vector<OutputFile> files{{file, write_scenario(scenario, roads, target_of(profile))}};
        for (RoadFile& road : roads) {
            if (road.ours) files.push_back(std::move(road.file));
        }
        return files;
    }

    std::vector<ExportFault> faults_in(const Scenario& scenario, std::span<const OutputFile> files,
                                       std::string_view profile) const override {
        if (is_as_opened(scenario, profile)) return faults_as_opened(scenario);
        // The files are played as they are. A map of the user's own is not among them, and is made again.
        const TemporaryFolder folder;
        const fs::path copy = folder / files.front().path.filename();
        const std::vector<OutputFile> roads = roads_beside(scenario, copy);
        std::vector<ExportFault> faults;
        if (!roads.empty()) faults = maps().faults_in(scenario, {&roads.front(), 1}, "");
        const Purpose purpose = target_of(profile).purpose;
        if (purpose == Purpose::carla) {
            std::ranges::move(faults_in_carla(scenario), std::back_inserter(faults));
            return faults;
        }
        for (const OutputFile& file : files) write_file(folder / file.path.filename(), file.bytes);
        for (const OutputFile& road : roads) {
            if (!fs::exists(road.path)) write_files({&road, 1});
        }
        std::ranges::move(faults_in_playing(scenario, read(copy), purpose), std::back_inserter(faults));
        return faults;
    }

private:
    bool is_as_opened(const Scenario& scenario, std::string_view profile) const {
        const bool was_opened = scenario.story.source.format == "xosc";
        if (profile == source_profile().name && !was_opened)
            throw Error("the scenario was not opened from OpenSCENARIO; export it with another profile");
        return was_opened && (profile.empty() || profile == source_profile().name);
    }

    const FileFormat& maps() const { return host_.get<FileFormat>("xodr"); }

    /// The scenario's road, if it has one, and then the copy that players get of a road with an offset.
    std::vector<OutputFile> roads_beside(const Scenario& scenario, const fs::path& file) const {
        if (scenario.road.roads.empty()) return {};
        std::vector<OutputFile> roads = maps().write(scenario, fs::path(file).replace_extension("xodr"));
        if (auto local = without_header_offset(roads.front().bytes))
            roads.push_back({fs::path(file).replace_extension("local.xodr"), std::move(*local)});
        return roads;
    }

    PluginHost& host_;
};

class OpenScenarioDistributions : public DistributionFormat {
public:
    explicit OpenScenarioDistributions(PluginHost& host) : host_(host) {}

    Contents contents_of(const fs::path& file) const override {
        return openscenario::contents_of(file, host_.get<FileFormat>("xodr"));
    }

private:
    PluginHost& host_;
};

}  // namespace
}  // namespace nearmiss::openscenario

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::openscenario::OpenScenarioFormat>("xosc", context.host);
    context.add<nearmiss::DistributionFormat, nearmiss::openscenario::OpenScenarioDistributions>(
        "xosc", context.host);
}
