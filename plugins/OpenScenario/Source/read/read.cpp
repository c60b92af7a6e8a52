#include "plugins/OpenScenario/Source/read/read.h"

#include <fmt/ranges.h>

#include "plugins/OpenScenario/Source/read/document.h"
#include "plugins/OpenScenario/Source/read/files.h"
#include "plugins/OpenScenario/Source/read/parameters.h"
#include "plugins/OpenScenario/Source/read/unread.h"
#include "plugins/OpenScenario/Source/read/variants.h"
#include "runtime/core/phrase.h"
#include "runtime/core/random.h"
#include "runtime/scenario/story/validate.h"
#include "runtime/sim/play_alone.h"
#include "runtime/story/starts.h"

namespace nearmiss::openscenario {
namespace {

namespace fs = std::filesystem;

/// A storyboard that cannot stop is played for at least this long.
constexpr double usual_seconds = 60;

/// Some tools write a map with only a header for a scenario that has no road.
bool is_empty_map(const std::string& bytes) {
    return bytes.find("</OpenDRIVE>") != std::string::npos && bytes.find("<road") == std::string::npos;
}

/// Whether anything in it means nothing without a road.
bool needs_road(const Element& element) {
    static const std::set<std::string_view> names{
        "LanePosition",          "RoadPosition",       "RelativeLanePosition", "RelativeRoadPosition",
        "RoutePosition",         "LaneChangeAction",   "LaneOffsetAction",     "AssignRouteAction",
        "AcquirePositionAction", "EndOfRoadCondition", "OffroadCondition",     "RelativeClearanceCondition"};
    const std::string_view system = element.peek("coordinateSystem");
    return names.contains(element.name) || system == "road" || system == "lane" ||
           element.peek("alongRoute") == "true" || std::ranges::any_of(element.children, needs_road);
}

bool has_parameter_in(const Element& root, const char* element, const char* attribute) {
    return std::ranges::any_of(root.descendants(element), [&](const Element* each) {
        const auto found = each->attributes.find(attribute);
        return found != each->attributes.end() && !found->second.expression.empty();
    });
}

StorySource source_of(const fs::path& file, std::string bytes) {
    StorySource source{.format = "xosc", .file = file.filename().string()};
    source.files[source.file] = std::move(bytes);
    return source;
}

fs::path folder_of(const fs::path& file) {
    return fs::absolute(file).lexically_normal().parent_path();
}

Scenario opened(const fs::path& folder, StorySource source, const story::Values& given, Notes notes,
                const FileFormat& maps) {
    Contents contents = read_contents(source, folder, given, std::move(notes));
    Scenario scenario = read_map(contents, folder, maps, source);
    if (has_parameter_in(contents.root, "LogicFile", "filepath") ||
        has_parameter_in(contents.root, "Directory", "path"))
        source.notes[kept::folder] = folder.string();
    scenario.actors = std::move(contents.scenario.actors);
    scenario.story = std::move(contents.scenario.story);
    scenario.conditions = contents.scenario.conditions;
    validate(scenario);
    story::update_starts(scenario);
    const Rollout& rollout = scenario.rollouts.emplace_back(played(scenario));
    keep_switched_lights(scenario);
    for (const Track& track : rollout.tracks) {
        if (track.first_frame > 0) scenario.actor(track.actor).start = track.states.front();
    }
    story::update_starts(scenario);
    scenario.story.source = std::move(source);

    std::string faults = contents.notes.first_faults();
    if (faults.empty() && !scenario.actors.empty())
        faults = fmt::to_string(fmt::join(rollout.account.not_done, " "));
    if (rollout.tracks.empty() && !faults.empty()) throw Error("puts no entity anywhere: {}", faults);
    contents.notes.add_all_to(scenario.account);
    list_unread(contents.root, scenario.account);
    return scenario;
}

fs::path scenario_file_of(const Element& distribution, const fs::path& file) {
    return (folder_of(file) / key_of(distribution.at("ScenarioFile").text("filepath"))).lexically_normal();
}

Scenario opened_with(const fs::path& file, const story::Values& given, const Notes& notes,
                     const FileFormat& maps) {
    return naming_file(
        file, [&] { return opened(folder_of(file), source_of(file, read_file(file)), given, notes, maps); });
}

void read_variants(const fs::path& file, const std::string& bytes, const FileFormat& maps, std::size_t most,
                   const FileFormat::Visitor& visit) {
    const Element root = parsed(bytes, file);
    const Element& distribution = root.at("ParameterValueDistribution");
    // The scenario's own header counts.
    if (const Element* header = root.find("FileHeader")) header->mark_all_read();
    const fs::path base = scenario_file_of(distribution, file);
    Notes notes;
    const Variants variants(distribution, notes);
    if (most > 1 && variants.count() > static_cast<double>(most))
        throw Error("has {:.0f} variants, and the limit is {}", variants.count(), most);
    const auto read_variant = [&](std::size_t index) {
        Scenario scenario = opened_with(base, variants[index], notes, maps);
        if (most == 1) {
            StorySource& source = scenario.story.source;
            const std::string key =
                (folder_of(file) / file.filename()).lexically_relative(folder_of(base)).string();
            source.notes[kept::distribution] = key;
            source.files[key] = bytes;
        }
        std::vector<std::string> values;
        for (const auto& [name, value] : variants[index])
            values.push_back(fmt::format("{} = {}", name, value));
        scenario.account.assumed.push_back(fmt::format(phrase("This is variant {} of {:.0f}: {}."), index + 1,
                                                       variants.count(), fmt::join(values, ", ")));
        list_unread(root, scenario.account);
        return scenario;
    };
    for (std::size_t index = 0; index < most && static_cast<double>(index) < variants.count(); ++index)
        visit([&] { return read_variant(index); });
}

}  // namespace

void read_scenarios(const fs::path& file, const FileFormat& maps, std::size_t most,
                    const FileFormat::Visitor& visit) {
    const std::string bytes = read_file(file);
    // A long replay is not parsed twice.
    const bool may_be_distribution =
        decoded(bytes).text.find("<ParameterValueDistribution") != std::string::npos;
    if (may_be_distribution && parsed(bytes, file).find("ParameterValueDistribution"))
        return read_variants(file, bytes, maps, most, visit);
    visit([&] { return opened(folder_of(file), source_of(file, bytes), {}, {}, maps); });
}

DistributionFormat::Contents contents_of(const fs::path& file, const FileFormat& maps) {
    const std::string bytes = read_file(file), text = decoded(bytes).text;
    if (text.find("<Storyboard") != std::string::npos &&
        text.find("<ParameterValueDistribution") == std::string::npos)
        return DistributionFormat::OneScenario{};
    const Element root = parsed(bytes, file);
    if (root.find("Catalog")) return DistributionFormat::NoScenario{};
    const Element* distribution = root.find("ParameterValueDistribution");
    if (!distribution) return DistributionFormat::OneScenario{};
    Notes notes;
    const Variants variants(*distribution, notes);
    // Its variants would pass for the whole distribution.
    if (const std::string faults = notes.first_faults(); !faults.empty()) throw Error("{}", faults);
    const auto open = [&maps, base = scenario_file_of(*distribution, file)](const story::Values& given) {
        Scenario scenario = opened_with(base, given, {}, maps);
        for (const auto& [name, value] : given)
            naming_file(base, [&, &name = name] { story::parameter_named(scenario.story, name); });
        const bool is_allowed = !breaks_constraints(scenario.account);
        return Distribution::Variant{std::move(scenario), is_allowed};
    };
    return Distribution{variants.axes(), open};
}

Scenario read_map(Contents& contents, const fs::path& folder, const FileFormat& maps, StorySource& source) {
    source.files.erase(note_of(source, kept::map));
    source.notes.erase(kept::map);
    Scenario scenario;
    const Element* logic = contents.map();
    const std::string written = logic ? logic->text("filepath") : "";
    if (const fs::path map = logic ? find_map(folder, written) : ""; !map.empty()) {
        const std::string key = map.lexically_relative(folder).string();
        try {
            scenario = naming_file(map, [&] { return maps.read(map); });
        } catch (const Error&) {
            source.files[key] = read_file(map);
            if (!is_empty_map(source.files[key])) throw;
        }
        source.notes[kept::map] = key;
    } else if (logic && needs_road(contents.root.at("Storyboard"))) {
        throw logic->fault(
            fmt::format(phrase("names the map {}, which is not there; put {} beside the scenario"), written,
                        fs::path(key_of(written)).stem().string() + ".xodr"));
    } else if (logic) {
        contents.notes.not_done(phrase("The map {} is not there, so the scenario is played without a road."),
                                written);
    }
    source.notes[kept::map_checksum] = checksum_of(scenario.road);
    for (const SignalProgram& light : scenario.signals)
        source.notes[kept::light_checksum + light.signal] = checksum_of(light);
    return scenario;
}

std::string checksum_of(const RoadNetwork& road) {
    // Older files have roads that were drawn or generated without `edited`.
    std::string scenery;
    for (const SceneryObject& object : road.scenery) {
        scenery += fmt::format(" {} {} {} {} {}", object.id, name_of(object.kind), object.width, object.z,
                               object.height);
        for (const Vec2 point : object.points) scenery += fmt::format(" {} {}", point.x, point.y);
    }
    return fmt::format("{:016x} {}{}{}", stable_hash(road.opendrive_source), road.roads.size(),
                       road.edited ? " edited" : "",
                       scenery.empty() ? "" : fmt::format(" {:016x}", stable_hash(scenery)));
}

std::string checksum_of(const SignalProgram& light) {
    std::string text;
    for (const Phase& phase : light.phases) text += fmt::format(" {} {}", name_of(phase.light), phase.frames);
    return fmt::format("{:016x}", stable_hash(text));
}

Rollout played(const Scenario& scenario) {
    const auto is_playable = [](const std::vector<Clause>& conditions) {
        return std::ranges::count(conditions, "unsupported", &Clause::kind) == 0;
    };
    if (std::ranges::none_of(scenario.story.stop, is_playable)) return play_alone(scenario, {usual_seconds});
    Rollout rollout = play_alone(scenario, {0});
    // Simulating again for 0 s would give the first frame alone.
    rollout.least_seconds = frame_seconds;
    return rollout;
}

}  // namespace nearmiss::openscenario
