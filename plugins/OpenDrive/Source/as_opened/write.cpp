#include "plugins/OpenDrive/Source/as_opened/write.h"

#include <sstream>

#include "plugins/OpenDrive/Source/as_opened/original_bytes.h"
#include "plugins/OpenDrive/Source/as_opened/patch_furniture.h"
#include "plugins/OpenDrive/Source/as_opened/patch_road.h"
#include "plugins/OpenDrive/Source/read.h"
#include "plugins/OpenDrive/Source/write.h"
#include "plugins/OpenDrive/Source/write_objects.h"
#include "runtime/road/edit/ends.h"
#include "runtime/road/origins.h"

namespace nearmiss::opendrive {
namespace {

using road_edit::find_id;
using Ids = std::set<std::string>;

/// The first of each id, which is the one that is read.
std::map<std::string, Node> by_id(Node root, const char* name) {
    std::map<std::string, Node> elements;
    for (const Node element : root.children(name)) elements.emplace(element.attribute("id").value(), element);
    return elements;
}

/// What the file indents the children of its root with.
std::string indent_of(std::string_view bytes) {
    const std::size_t road = bytes.find("<road"), line = bytes.find_last_not_of(" \t", road - 1) + 1;
    return road == std::string_view::npos ? "  " : std::string(bytes.substr(line, road - line));
}

class MapPatcher {
public:
    MapPatcher(const RoadNetwork& network, const pugi::xml_document& document)
        : network_(network),
          old_(read_scenario(network.opendrive_source).road),
          root_(document.document_element()) {
        untouched_.reset(document);
        const std::map<std::string, Node> originals = by_id(untouched_.document_element(), "road"),
                                          own = by_id(root_, "road");
        for (const Road& road : old_.roads) {
            opened_[road.id] = {&road, originals.at(road.id)};
            elements_[road.id] = own.at(road.id);
        }
    }

    void run() {
        std::vector<const Road*> roads;
        for (const Road& road : network_.roads) {
            if (!opened_.contains(road.id) || *opened_.at(road.id).road != road) roads.push_back(&road);
        }
        const Node fresh = fresh_.append_child("OpenDRIVE");
        write_with_own_ids(fresh, network_, roads);
        leave_out_newer_defaults(fresh);
        const std::map<std::string, Node> fresh_roads = by_id(fresh, "road");
        std::vector<ChangedRoad> changed;
        for (const Road* road : roads) changed.push_back(patched(*road, fresh_roads.at(road->id)));
        const Ids signals_gone = patch_furniture(network_, changed, opened_, elements_);
        remove_roads_and_junctions();
        const std::map<std::string, Node> fresh_junctions = by_id(fresh, "junction");
        for (const Junction& junction : network_.junctions)
            patch_junction(junction, fresh_junctions.at(junction.id));
        remove_signal_references(signals_gone);
    }

private:
    /// Version 1.4 has neither attribute, and neither needs saying.
    static void leave_out_newer_defaults(Node fresh) {
        for (Node element : fresh.children()) {
            if (element.attribute("rule").value() == std::string_view("RHT"))
                element.remove_attribute("rule");
            if (element.attribute("type").value() == std::string_view("default"))
                element.remove_attribute("type");
        }
    }

    /// A road with a new id starts as a copy of the one that it was cut from.
    ChangedRoad patched(const Road& road, Node fresh) {
        if (const auto own = opened_.find(road.id); own != opened_.end()) {
            const ChangedRoad changed{&road, fresh, elements_.at(road.id)};
            patch_road(changed, *own->second.road, opened_);
            return changed;
        }
        const auto origin = std::ranges::find_if(
            road.origins, [&](const RoadOrigin& each) { return opened_.contains(each.road); });
        const OpenedRoad* base = origin == road.origins.end() ? nullptr : &opened_.at(origin->road);
        const ChangedRoad changed{&road, fresh, insert_copy(root_, base ? base->element : fresh)};
        for (const char* name : {"objects", "signals", "railroad"}) remove_children(changed.element, name);
        if (base) patch_road(changed, *base->road, opened_);
        return changed;
    }

    void remove_where(const char* path, const char* attribute, const Ids& ids) const {
        if (ids.empty()) return;
        for (const pugi::xpath_node& found : root_.select_nodes(path)) {
            if (ids.contains(found.node().attribute(attribute).value()))
                found.parent().remove_child(found.node());
        }
    }

    template <class Item>
    static Ids ids_gone(const std::vector<Item>& before, const std::vector<Item>& after) {
        Ids ids;
        for (const Item& item : before) ids.insert(item.id);
        for (const Item& item : after) ids.erase(item.id);
        return ids;
    }

    void remove_roads_and_junctions() const {
        const Ids roads = ids_gone(old_.roads, network_.roads),
                  junctions = ids_gone(old_.junctions, network_.junctions);
        remove_where("road", "id", roads);
        remove_where("junction/priority", "high", roads);
        remove_where("junction/priority", "low", roads);
        remove_where("junction", "id", junctions);
        remove_where("junctionGroup/junctionReference", "junction", junctions);
    }

    void remove_signal_references(const Ids& signals) const {
        if (signals.empty()) return;
        remove_where("road/signals/signalReference", "id", signals);
        remove_where("road/signals/signal/dependency", "id", signals);
        remove_where("road/signals/signal/reference[@elementType='signal']", "elementId", signals);
        Ids idle;
        for (const Node controller : root_.children("controller")) {
            const auto is_gone = [&](Node control) {
                return signals.contains(control.attribute("signalId").value());
            };
            const auto controls = controller.children("control");
            if (!controls.empty() && std::all_of(controls.begin(), controls.end(), is_gone))
                idle.emplace(controller.attribute("id").value());
        }
        remove_where("controller/control", "signalId", signals);
        remove_where("controller", "id", idle);
        remove_where("junction/controller", "id", idle);
    }

    void patch_junction(const Junction& junction, Node fresh) {
        const Junction* old = find_id(old_.junctions, junction.id);
        if (!old) insert_copy(root_, fresh);
        if (!old || *old == junction) return;
        // Junctions with one id were read as one.
        std::vector<Node> elements;
        for (const Node element : root_.children("junction")) {
            if (element.attribute("id").value() == junction.id)
                std::ranges::copy(element.children("connection"), std::back_inserter(elements));
        }
        const Node own = root_.find_child_by_attribute("junction", "id", junction.id.c_str());
        double last_id = -1;
        Ids kept;
        const auto key_of = [](Node each) {
            return fmt::format("{} {}{} {}", each.attribute("incomingRoad").value(),
                               each.attribute("connectingRoad").value(), each.attribute("linkedRoad").value(),
                               each.attribute("contactPoint").value());
        };
        for (std::size_t i = 0; i < elements.size(); ++i) {
            last_id = std::max(last_id, number_in(elements[i], "id"));
            if (i < old->connections.size() &&
                std::ranges::count(junction.connections, old->connections[i]) > 0)
                kept.insert(key_of(elements[i]));
            else
                elements[i].parent().remove_child(elements[i]);
        }
        for (const Node connection : fresh.children("connection")) {
            if (!kept.contains(key_of(connection)))
                set_text(insert_copy(own, connection), "id", fmt::format("{}", ++last_id));
        }
    }

    const RoadNetwork& network_;
    RoadNetwork old_;
    Node root_;
    pugi::xml_document untouched_;
    pugi::xml_document fresh_;
    OpenedRoads opened_;
    std::map<std::string, Node> elements_;  ///< Of the opened roads, under `root_`.
};

}  // namespace

std::string write_as_opened(const RoadNetwork& network, bool keeps_objects) {
    if (network.roads.empty()) throw Error("the scenario has no road to write");
    const std::string& source = network.opendrive_source;
    pugi::xml_document document;
    document.load_buffer(source.data(), source.size(), parse_for_editing);
    if (network.edited) MapPatcher(network, document).run();
    if (!write_scenery(document.document_element(), network.scenery, keeps_objects) && !network.edited)
        return source;

    // The text is UTF-8 now, whatever the file's was.
    Node declaration = document.first_child();
    if (declaration.type() == pugi::node_declaration) declaration.remove_attribute("encoding");
    std::ostringstream bytes;
    document.save(bytes, indent_of(source).c_str());
    return with_original_bytes(source, std::move(bytes).str());
}

}  // namespace nearmiss::opendrive
