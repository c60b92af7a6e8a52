#include "plugins/OpenScenario/Source/lights.h"

#include <map>
#include <set>

#include "runtime/io/opendrive/numbering.h"
#include "runtime/io/opendrive/seal.h"
#include "runtime/io/opendrive/signal_types.h"
#include "runtime/io/xml/reading.h"
#include "runtime/io/xml/writing.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;

/// What esmini can switch: a numbered three-lamp light, with no value, from OpenDRIVE's first catalogue.
bool is_switchable(Node signal) {
    constexpr int second_catalogue_year = 2013;
    static const std::set<std::string_view> arrows{"10", "20", "30", "40", "50"};
    static const std::set<std::string_view> unset{"", "-1", "none"};
    static const std::set<std::string_view> catalogue{"OpenDRIVE", "OpenDrive", "opendrive", "OPENDRIVE"};
    const auto text = [&](const char* name) { return std::string_view(signal.attribute(name).value()); };
    const bool three_lamps =
        (text("type") == opendrive::signal_type::light && unset.contains(text("subtype"))) ||
        (text("type") == opendrive::signal_type::arrow_light && arrows.contains(text("subtype")));
    return three_lamps && text("value").empty() && text("dynamic") == "yes" &&
           opendrive::is_plain_number(text("id")) && catalogue.contains(text("country")) &&
           signal.attribute("countryRevision").as_int() < second_catalogue_year;
}

/// ScenarioRunner finds a light by the place of its post, in CARLA's left-handed frame.
std::map<std::string, std::string> lights_by_place(const RoadNetwork& network, const std::string& map) {
    const auto name_at = [](Vec2 place) { return fmt::format("pos={:.2f},{:.2f}", place.x, 0 - place.y); };
    std::map<std::string, std::string> lights;
    std::map<std::string_view, const Road*> roads;
    for (const Road& road : network.roads) {
        roads.emplace(road.id, &road);
        for (const Signal& signal : road.signals)
            lights.emplace(signal.id, name_at(pose_at(road, signal.s) * Vec2{0, signal.t}));
    }
    // A `Signal` is where traffic stops, and an imported map may have the post elsewhere.
    pugi::xml_document imported;
    if (!network.opendrive_source.empty()) imported.load_buffer(map.data(), map.size());
    for (const pugi::xpath_node& found : imported.select_nodes("OpenDRIVE/road/signals/signal")) {
        const Node signal = found.node(), inertial = signal.child("positionInertial");
        const auto road = roads.find(signal.parent().parent().attribute("id").value());
        if (road == roads.end()) continue;
        const auto number = [](Node element, const char* name) {
            return xml::parse_number(element.attribute(name).value()).value_or(0);
        };
        lights[signal.attribute("id").value()] =
            name_at(inertial ? Vec2{number(inertial, "x"), number(inertial, "y")}
                             : pose_at(*road->second, number(signal, "s")) * Vec2{0, number(signal, "t")});
    }
    return lights;
}

void write_state(Node global_action, const std::string& id, Light light, bool by_colour) {
    constexpr std::array colours{"off", "green", "yellow", "red"};
    write_light_state(global_action, id,
                      by_colour ? colours[static_cast<std::size_t>(light)] : lamp_states_of(name_of(light)));
}

void write_program(Storyboard& storyboard, const SignalProgram& program, const std::string& id,
                   int frame_count) {
    // ScenarioRunner switches no light in <Init>.
    const bool is_carla = storyboard.target().purpose == Purpose::carla;
    if (!is_carla) write_state(storyboard.add_initial_global_action(), id, program.light_at(0), false);
    Node maneuver;
    for (int frame = is_carla ? 0 : 1; frame < frame_count; ++frame) {
        const Light light = program.light_at(frame);
        if (frame > 0 && light == program.light_at(frame - 1)) continue;
        if (!maneuver) maneuver = storyboard.add_maneuver("");
        // ScenarioRunner repeats an event for ever if its name has a dot, as a place has.
        const std::string name = is_carla ? "light" : "light " + id;
        const Node event = storyboard.add_event(maneuver, fmt::format("{} in frame {}", name, frame), frame);
        write_state(xml::add(add_action(event, std::string(name_of(light))), "GlobalAction"), id, light,
                    is_carla);
    }
}

}  // namespace

std::map<std::string, std::string> switchable_lights(const std::string& road) {
    pugi::xml_document document;
    document.load_buffer(road.data(), road.size());
    const bool may_be_renumbered = opendrive::is_sealed(road);
    std::map<std::string, std::string> lights;
    for (const pugi::xpath_node& found : document.select_nodes("OpenDRIVE/road/signals/signal")) {
        const Node signal = found.node();
        if (!is_switchable(signal)) continue;
        const std::string id = signal.attribute("id").value();
        lights[id] = id;
        if (may_be_renumbered) lights.emplace(signal.attribute("name").value(), id);
    }
    return lights;
}

std::string_view lamp_states_of(std::string_view colour) {
    // In the order of `Light`.
    constexpr std::array lamps{"off;off;off", "off;off;on", "off;on;off", "on;off;off"};
    return lamps[static_cast<std::size_t>(from_name<Light>(colour).value_or(Light::off))];
}

void write_light_state(Node global_action, const std::string& id, std::string_view state) {
    xml::add(xml::nest(global_action, {"InfrastructureAction", "TrafficSignalAction"}),
             "TrafficSignalStateAction", {{"name", id}, {"state", state}});
}

std::vector<std::string> write_lights(Storyboard& storyboard, const Scenario& scenario, int frame_count,
                                      const std::string& road) {
    if (scenario.signals.empty()) return {};
    const auto lights = storyboard.target().purpose == Purpose::carla ? lights_by_place(scenario.road, road)
                                                                      : switchable_lights(road);
    std::vector<std::string> left_out;
    for (const SignalProgram& program : scenario.signals) {
        if (const auto found = lights.find(program.signal); found != lights.end()) {
            write_program(storyboard, program, found->second, frame_count);
        } else {
            left_out.push_back(program.signal);
        }
    }
    return left_out;
}

}  // namespace nearmiss::openscenario
