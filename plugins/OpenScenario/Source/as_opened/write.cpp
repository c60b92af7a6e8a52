#include "plugins/OpenScenario/Source/as_opened/write.h"

#include "plugins/OpenScenario/Source/as_opened/companions.h"
#include "plugins/OpenScenario/Source/as_opened/edited_file.h"
#include "plugins/OpenScenario/Source/as_opened/edits.h"
#include "plugins/OpenScenario/Source/check.h"
#include "plugins/OpenScenario/Source/read/document.h"
#include "plugins/OpenScenario/Source/read/files.h"
#include "plugins/OpenScenario/Source/read/read.h"
#include "plugins/OpenScenario/Source/read/variants.h"
#include "runtime/core/phrase.h"
#include "runtime/metrics/impacts.h"
#include "runtime/scenario/planner_key.h"
#include "runtime/sim/play_alone.h"
#include "runtime/story/starts.h"

namespace nearmiss::openscenario {
namespace {

namespace fs = std::filesystem;

/// A path that is a parameter stays one.
void set_path(SourceEditor& editor, const Element& element, const char* attribute, const std::string& path) {
    if (path == element.peek(attribute)) return;
    const std::string& field = element.field(attribute);
    const Element* declaration =
        field.starts_with('$') ? declaration_of(editor.root(), field.substr(1)) : nullptr;
    if (declaration && !editor.is_removed(*declaration)) {
        editor.markup_of(*declaration).set("value", path);
    } else {
        editor.markup_of(element).set(attribute, path);
    }
}

bool has_own_map(const Scenario& scenario) {
    return checksum_of(scenario.road) == note_of(scenario.story.source, kept::map_checksum);
}

void place_map(SourceEditor& editor, const Contents& contents, const Scenario& scenario,
               Companions& companions, const FileFormat& maps) {
    const StorySource& source = scenario.story.source;
    const Element* logic = contents.map();
    if (has_own_map(scenario)) {
        const std::string key = note_of(source, kept::map);
        if (!logic || key.empty()) return;
        const std::string& bytes =
            source.files.contains(key) ? source.files.at(key) : scenario.road.opendrive_source;
        return set_path(editor, *logic, "filepath", companions.place_map(logic->text("filepath"), bytes));
    }
    Markup& root = editor.markup_of(contents.root);
    Markup& network =
        root.find("RoadNetwork") ? *root.find("RoadNetwork") : root.add(Markup("RoadNetwork"), {"Entities"});
    Markup& element =
        network.find("LogicFile")
            ? *network.find("LogicFile")
            : network.add(Markup("LogicFile"), {"SceneGraphFile", "TrafficSignals", "UsedArea"});
    if (scenario.road.roads.empty()) return element.remove();
    element.set("filepath", companions.place_new_map(maps.write(scenario, "road.xodr").front().bytes));
}

std::vector<OutputFile> with_companions(SourceEditor& editor, const Contents& contents,
                                        const Scenario& scenario, const fs::path& file,
                                        const FileFormat& maps) {
    Companions companions(scenario.story.source, file);
    place_map(editor, contents, scenario, companions, maps);
    for (const Element* directory : contents.root.descendants("Directory")) {
        if (const std::string path(directory->peek("path")); !path.empty())
            set_path(editor, *directory, "path", companions.place_catalogs(path));
    }
    std::vector<OutputFile> files = companions.files();
    files.insert(files.begin(), {file, editor.bytes()});
    return files;
}

/// The distribution that was opened, with its scenario. Nothing if the scenario is no longer its first
/// variant, or if that scenario would need other paths than the distribution gives it.
std::optional<std::vector<OutputFile>> as_distribution(const EditedFile& edited, const Scenario& scenario,
                                                       const fs::path& file, const FileFormat& maps) {
    StorySource source = scenario.story.source;
    const std::string key = note_of(source, kept::distribution);
    if (!source.files.contains(key) || edited.has_more_than_values() || !has_own_map(scenario))
        return std::nullopt;
    const StorySource own{.file = key, .files = {{key, source.files.at(key)}}};
    const Element root = parsed(own.files.at(key), key);
    const Element& distribution = root.at("ParameterValueDistribution");
    Notes notes;
    const std::vector<Parameter> first =
        read_contents(source, {}, Variants(distribution, notes)[0]).scenario.story.parameters;
    if (!std::ranges::equal(first, scenario.story.parameters, {}, &Parameter::value, &Parameter::value))
        return std::nullopt;

    const auto scenario_at = [&](const fs::path& path) {
        SourceEditor editor(source, edited.contents().root);
        return with_companions(editor, edited.contents(), scenario,
                               (file.parent_path() / path).lexically_normal(), maps);
    };
    const std::string& original = source.files.at(source.file);
    const Element& reference = distribution.at("ScenarioFile");
    const fs::path named = key_of(reference.text("filepath"));
    std::vector<OutputFile> files = scenario_at(named);
    if (files.size() == 1 && files[0].bytes == original && has_bytes(files[0].path, original) &&
        (named == kept_inside(named) ||
         has_bytes(file.parent_path() / fs::path(key).filename(), own.files.at(key))))
        return std::vector<OutputFile>{{file, own.files.at(key)}};

    fs::path path;
    const auto has_room = [&] {
        return path != file.filename() &&
               (!fs::exists(files[0].path) || has_bytes(files[0].path, files[0].bytes));
    };
    for (int number = 1; path.empty() || !has_room(); ++number)
        files = scenario_at(path = with_number(kept_inside(named).replace_extension("xosc"), number));
    if (files[0].bytes != original && !note_of(source, kept::folder).empty()) return std::nullopt;
    if (fs::exists(files[0].path)) files.erase(files.begin());
    SourceEditor editor(own, root);
    if (path != named) editor.markup_of(reference).set("filepath", path.string());
    files.insert(files.begin(), {file, editor.bytes()});
    return files;
}

}  // namespace

std::vector<OutputFile> write_as_opened(const Scenario& scenario, const fs::path& file,
                                        const FileFormat& maps) {
    EditedFile edited(scenario);
    if (auto files = as_distribution(edited, scenario, file, maps)) return std::move(*files);
    return with_companions(edited.editor(), edited.contents(), scenario, file, maps);
}

std::vector<ExportFault> faults_as_opened(const Scenario& scenario) {
    constexpr double tolerance = 0.5;
    const EditedFile edited(scenario);
    std::vector<ExportFault> faults;
    if (!edited.read_back()) return faults;
    Scenario again = *edited.read_back();
    const story::Values values = story::values_of(again.story);
    for (const Parameter& parameter : again.story.parameters) {
        const auto number = story::number_of(parameter, values);
        if (number &&
            (*number < parameter.least.value_or(*number) || *number > parameter.most.value_or(*number)))
            faults.push_back({fmt::format(
                phrase("{} breaks its constraints, so a player may refuse the file"), parameter.name)});
    }
    // A planner is no part of the file.
    if (scenario.rollouts.empty() || scenario.rollouts.back().account.models.contains(planner_key))
        return faults;
    const Rollout& rollout = scenario.rollouts.back();
    again.road = scenario.road;
    again.signals = scenario.signals;
    story::update_starts(again);
    const Rollout replay = play_alone(again, {time_of(rollout.frame_count - 1), true});
    for (const Track& track : rollout.tracks) {
        // A player has no impacts.
        const Track driven = driven_part(scenario.actors, rollout, scenario.actor(track.actor), track);
        const auto id = edited.ids_read_back().find(track.actor);
        const Track* played = id == edited.ids_read_back().end() ? nullptr : replay.find_track(id->second);
        if (const auto fault = first_departure(driven, played, tolerance)) faults.push_back(*fault);
    }
    return faults;
}

}  // namespace nearmiss::openscenario
