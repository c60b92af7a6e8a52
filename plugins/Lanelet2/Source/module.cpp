#include "runtime/plugin/module.h"

#include "plugins/Lanelet2/Source/lanelets.h"
#include "plugins/Lanelet2/Source/write/rules.h"
#include "runtime/extension/read_options.h"
#include "runtime/io/xml/notes.h"
#include "runtime/road/fit/strays.h"
#include "runtime/scenario/signal_plan.h"

namespace nearmiss::lanelet2 {
namespace {

/// OSM says what a thing is in its tags and roles, so the notes go by those.
std::string label_of(pugi::xml_node element) {
    const std::string_view name = element.name(), key = element.attribute("k").value();
    if (name == "tag")
        return key == "type" || key == "subtype" ? fmt::format("{}={}", key, element.attribute("v").value())
                                                 : std::string(key);
    if (name == "member") return fmt::format("<member role=\"{}\">", element.attribute("role").value());
    const std::string_view type = peek_tag(element, "type"), subtype = peek_tag(element, "subtype");
    if (name == "node" || type.empty()) return "";
    const bool goes_by_subtype = !subtype.empty() && (type == "regulatory_element" || type == "traffic_sign");
    return goes_by_subtype ? fmt::format("{} {}", type, subtype) : std::string(type);
}

const xml::Vocabulary vocabulary{
    // Versions, bounds and the history of edits.
    .needs_no_note = {"osm@generator", "osm@upload", "osm/bounds/*", "osm/MetaInfo/*", "member@role", "tag@k",
                      "*@id", "*@action", "*@visible", "*@version", "*@timestamp", "*@changeset", "*@user",
                      "*@uid"},
    .label = label_of};

/// What our exports keep there. Options ask for another frame.
void read_own_meta_info(pugi::xml_node meta, const ReadOptions& options, RoadNetwork& network) {
    network.credit = meta.attribute("credit").value();
    if (!meta.attribute("projection") || !options.empty()) return;
    const auto number = [&](const char* name) {
        return xml::parse_number(meta.attribute(name).value()).value_or(0);
    };
    network.geo_reference = {meta.attribute("projection").value(),
                             {{number("origin_x"), number("origin_y")}, number("origin_heading")}};
}

Scenario read_map(Element root, const ReadOptions& options) {
    Scenario scenario;
    const Osm osm(root, options, scenario.account);
    const LaneGraph graph = read_lanelets(osm, scenario.account);
    if (graph.lanes.empty()) {
        root.throw_first_fault("relation");
        throw Error("has lanelets, but none that is a lane of a road");
    }
    scenario.road = fit_map(graph, scenario.account);
    scenario.road.geo_reference = osm.geo_reference();
    read_own_meta_info(root.peek().child("MetaInfo"), options, scenario.road);
    scenario.signals = default_signal_programs(scenario.road);
    if (!scenario.signals.empty())
        scenario.account.assumed.emplace_back(
            phrase("The map has no timings for its traffic lights, so the arms of each junction get green in "
                   "turn."));
    return scenario;
}

class Lanelet2Format : public FileFormatWithOptions {
public:
    Traits traits() const override { return {.title = "Lanelet2", .reads = true, .writes = true}; }

    std::vector<ReadOption> read_options() const override { return frame_options(); }

    Scenario read_with(const std::filesystem::path& file, const ReadOptions& options) const override {
        return xml::read_with_notes(read_file(file), vocabulary,
                                    [&](Element root) { return read_map(root, options); });
    }

    std::vector<OutputFile> write(const Scenario& scenario,
                                  const std::filesystem::path& file) const override {
        const Lanes lanes(scenario.road);
        if (lanes.graph.lanes.empty()) throw Error("the scenario has no road to write");
        Document document;
        add_rules(lanes, add_lanelets(lanes, document), document);
        add_crosswalks(scenario.road, document);
        // Autoware expects these two names. Other maps may share a folder, so each gets a file of its own.
        const std::string prefix = file.stem() == "lanelet2_map" ? "" : file.stem().string() + '.';
        return {{file, document.bytes(scenario.road)},
                {file.parent_path() / (prefix + "map_projector_info.yaml"),
                 projector_info(scenario.road.geo_reference)}};
    }

    std::vector<ExportFault> faults_in(const Scenario& scenario, std::span<const OutputFile> /*files*/,
                                       std::string_view /*profile*/) const override {
        return lost_links(Lanes(scenario.road));
    }
};

}  // namespace
}  // namespace nearmiss::lanelet2

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::lanelet2::Lanelet2Format>("osm");
}
