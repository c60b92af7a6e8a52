#include "plugins/OpenScenario/Source/read/read.h"

#include <fmt/ranges.h>

#include "plugins/OpenScenario/Source/read/actions.h"
#include "plugins/OpenScenario/Source/read/document.h"
#include "plugins/OpenScenario/Source/read/entities.h"
#include "plugins/OpenScenario/Source/read/player.h"
#include "plugins/OpenScenario/Source/read/variants.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/manoeuvre.h"

namespace nearmiss::openscenario {
namespace {

namespace fs = std::filesystem;

/// A storyboard that does not stop is played for this long, or until the last time that it names.
constexpr double usual_seconds = 60;
constexpr double most_actor_frames = 25e6;
constexpr std::size_t most_places_named = 12;

Scenario map_of(const Element& root, const fs::path& file, const FileFormat& maps) {
    const Element* logic = root.at("RoadNetwork").find("LogicFile");
    if (!logic || logic->text("filepath", "").empty()) return {};
    const fs::path named = path_from(file, logic->text("filepath"));
    // CARLA's scenarios give only a map's name, and files that were moved are often kept together.
    for (const fs::path& road :
         {named, fs::path(named) += ".xodr", path_from(file, named.filename().string())}) {
        if (fs::is_regular_file(road)) return naming_file(road, [&] { return maps.read(road); });
    }
    throw logic->fault(fmt::format(phrase("names the map {}, which is not there; put {} beside the scenario"),
                                   logic->text("filepath"), named.stem().string() + ".xodr"));
}

int last_frame_of(const Element& root, std::size_t entities) {
    double seconds = usual_seconds;
    for (const Element* test : root.descendants("SimulationTimeCondition"))
        seconds = std::max(seconds, test->number("value") + frame_seconds);
    return frame_nearest(std::min(
        {seconds, max_seconds, most_actor_frames * frame_seconds / static_cast<double>(entities + 1)}));
}

/// Players name a lamp's state for each lamp from the top, or the colour.
Light light_of(std::string state) {
    std::ranges::transform(state, state.begin(), [](unsigned char letter) { return std::tolower(letter); });
    if (state == "red" || state.starts_with("on;") || state.starts_with("true;")) return Light::red;
    if (state == "green" || state.ends_with(";on") || state.ends_with(";true")) return Light::green;
    return state == "yellow" || state.find(";on;") != std::string::npos ||
                   state.find(";true;") != std::string::npos
               ? Light::amber
               : Light::off;
}

class Recorder {
public:
    explicit Recorder(const World& world) : world_(world), tracks_(world.entities.size()) {}

    void record() {
        for (std::size_t index = 0; const Entity& entity : world_.entities) {
            Track& track = tracks_[index++];
            if (!entity.is_present) continue;
            if (track.states.empty()) track = {entity.actor.id, phrase("storyboard"), frames_};
            if (track.end_frame() != frames_) {
                returned_.insert(entity.actor.id);
                continue;
            }
            const Spot& spot = entity.spot;
            const double z = spot.has_z || !spot.place ? spot.z - entity.centre.x * std::tan(spot.pitch)
                                                       : world_.roads.z_of(ahead_of(entity));
            track.states.push_back(
                {entity.box().centre.position, z, wrap_angle(spot.pose.heading), entity.speed});
        }
        for (const auto& [id, state] : world_.lights) {
            std::vector<Phase>& phases =
                phases_.try_emplace(id, frames_ > 0 ? 1 : 0, Phase{Light::off, frames_}).first->second;
            if (phases.empty() || phases.back().light != light_of(state)) phases.push_back({light_of(state)});
            ++phases.back().frames;
        }
        ++frames_;
    }

    void hand_to(Scenario& scenario) {
        Rollout rollout{.frame_count = frames_, .recorded = true};
        for (std::size_t index = 0; const Entity& entity : world_.entities) {
            const Track& track = tracks_[index++];
            if (track.states.empty()) {
                scenario.account.not_done.push_back(
                    fmt::format(phrase("{} is never put anywhere, so it is left out."), entity.name));
                continue;
            }
            Actor actor = entity.actor;
            actor.first_frame = track.first_frame;
            actor.start = track.states.front();
            if (actor.id != ego_id || entity.is_scripted) actor.direction = manoeuvre_of(track.states);
            const bool is_first = actor.id == ego_id;
            scenario.actors.insert(is_first ? scenario.actors.begin() : scenario.actors.end(),
                                   std::move(actor));
            rollout.tracks.insert(is_first ? rollout.tracks.begin() : rollout.tracks.end(), track);
        }
        for (const std::string& id : returned_)
            scenario.account.not_done.push_back(
                fmt::format(phrase("{} is added again after it was deleted, which is left out."), id));
        scenario.rollouts = {std::move(rollout)};
        for (auto& [id, phases] : phases_) {
            const auto program = std::ranges::find(
                scenario.signals, id.starts_with("id=") ? id.substr(3) : id, &SignalProgram::signal);
            if (program == scenario.signals.end()) {
                scenario.account.not_done.push_back(fmt::format(
                    phrase("The light {} is none of the map's lights for vehicles, so it is not switched."),
                    id));
                continue;
            }
            // A program repeats, and a storyboard's last state stays.
            phases.back().frames += frame_nearest(max_seconds);
            program->phases = phases;
        }
    }

private:
    RoadPlace ahead_of(const Entity& entity) const {
        Spot spot = entity.spot;
        return world_.roads.travel(*world_.travel_of(spot), entity.centre.x, entity.route).place;
    }

    const World& world_;
    int frames_ = 0;
    std::vector<Track> tracks_;
    std::set<std::string> returned_;
    std::map<std::string, std::vector<Phase>> phases_;
};

void name_unsupported(const World& world, Account& account) {
    for (const auto& [name, all] : world.passed_over) {
        std::vector<std::string> places(all.begin(), all.end());
        std::ranges::stable_sort(places, {}, &std::string::size);
        if (places.size() > most_places_named) {
            places.resize(most_places_named);
            places.emplace_back("…");
        }
        account.not_done.push_back(
            fmt::format(phrase("<{}> is not played: {}."), name, fmt::join(places, ", ")));
    }
}

Scenario played(const Element& root, const fs::path& file, const FileFormat& maps) {
    const Element& storyboard = root.at("Storyboard");
    Scenario scenario = map_of(root, file, maps);
    validate(scenario);
    const Roads roads(scenario.road);
    World world{roads, root.at("FileHeader").text("description", "").starts_with("CARLA:")};
    for (const char* list : {"ParameterDeclarations", "VariableDeclarations"}) {
        for (const Element* declarations : root.all(list)) {
            for (const Element& each : declarations->children)
                world.values[each.text("name")] = each.text("value");
        }
    }
    read_entities(root.at("Entities"), world);
    note_unsupported(root, world);

    Player player(storyboard, world);
    Recorder recorder(world);
    const int last_frame = last_frame_of(root, world.entities.size());
    player.step(0);
    recorder.record();
    for (int frame = 1; player.step(frame_seconds); ++frame) {
        if (frame > last_frame) {
            scenario.account.assumed.push_back(
                fmt::format(phrase("The storyboard had not stopped after {} s, so it was cut off there."),
                            time_of(last_frame)));
            break;
        }
        world.time = time_of(frame);
        recorder.record();
    }
    recorder.hand_to(scenario);
    scenario.conditions = world.conditions;
    scenario.account.assumed.emplace_back(
        phrase("The storyboard was played once. After an edit, each actor keeps the motion that it had, and "
               "no trigger is tested again."));
    name_unsupported(world, scenario.account);
    return scenario;
}

}  // namespace

void read_scenarios(const fs::path& file, const FileFormat& maps, std::size_t most,
                    const FileFormat::Visitor& visit) {
    const Element root = read_document(file);
    const Element* distribution = root.find("ParameterValueDistribution");
    if (!distribution) return visit([&] { return played(root, file, maps); });
    const fs::path base = path_from(file, distribution->at("ScenarioFile").text("filepath"));
    const Variants variants(*distribution);
    if (most > 1 && variants.count() > static_cast<double>(most))
        throw Error("has {:.0f} variants, and the limit is {}", variants.count(), most);
    for (std::size_t index = 0; index < most && static_cast<double>(index) < variants.count(); ++index) {
        visit([&] {
            Scenario scenario =
                naming_file(base, [&] { return played(read_document(base, variants[index]), base, maps); });
            std::vector<std::string> values;
            for (const auto& [name, value] : variants[index])
                values.push_back(fmt::format("{} = {}", name, value));
            scenario.account.assumed.push_back(fmt::format(phrase("This is variant {} of {:.0f}: {}."),
                                                           index + 1, variants.count(),
                                                           fmt::join(values, ", ")));
            if (distribution->find("Stochastic"))
                scenario.account.not_done.emplace_back(phrase(
                    "The stochastic distribution is not drawn from, so the parameters have their defaults."));
            return scenario;
        });
    }
}

}  // namespace nearmiss::openscenario
