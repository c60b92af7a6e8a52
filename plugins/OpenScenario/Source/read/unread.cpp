#include "plugins/OpenScenario/Source/read/unread.h"

#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "plugins/OpenScenario/Source/read/notes.h"
#include "runtime/core/phrase.h"

namespace nearmiss::openscenario {
namespace {

constexpr std::size_t most_notes = 60;

using Names = std::set<std::string_view>;

/// Lists that say nothing when they are empty.
const Names lists{"Properties",
                  "TrafficSignals",
                  "ObjectController",
                  "MonitorDeclarations",
                  "ParameterDeclarations",
                  "ParameterAssignments",
                  "UsedArea",
                  "Story",
                  "StartTrigger",
                  "StopTrigger"};

// What has no bearing on the tracks.
const Names descriptive_elements{"License", "SceneGraphFile", "FrontAxle", "AdditionalAxle",
                                 "Sun",     "Wind",           "DomeImage"};
const Names descriptive_properties{"color", "model_id", "scaleMode", "outline", "source_reference"};
const std::map<std::string_view, Names> descriptive_attributes{
    {"FileHeader", {"author", "date"}},
    {"Vehicle", {"name", "model3d", "mass", "role"}},
    {"Pedestrian", {"name", "model", "model3d", "mass", "role"}},
    {"MiscObject", {"name", "model3d", "mass", "miscObjectCategory"}},
    {"Center", {"z"}},
    {"RearAxle", {"maxSteering", "wheelDiameter", "trackWidth", "positionZ"}},
    {"TrailerHitch", {"dz"}},
    {"TrailerCoupler", {"dz"}},
    {"Trailer", {"name"}},
    {"WorldPosition", {"r"}},
    {"Orientation", {"p", "r"}},
    {"Condition", {"name"}},
    {"Trajectory", {"name"}},
    {"Route", {"name"}},
    {"Environment", {"name"}},
    {"TimeOfDay", {"animation"}},
    {"Weather", {"temperature", "atmosphericPressure"}},
    {"Precipitation", {"intensity", "precipitationIntensity"}}};

/// What is inside the elements that only sort actions.
const Element& innermost(const Element& element) {
    const Element* inner = &element;
    while (inner->name.ends_with("Action") && inner->attributes.empty() && inner->children.size() == 1 &&
           inner->children.front().name.ends_with("Action"))
        inner = &inner->children.front();
    return *inner;
}

class Lister {
public:
    void look_into(const Element& element) {
        for (const auto& [key, attribute] : element.attributes) {
            if (!attribute.is_read) add_attribute(element, key, attribute);
        }
        for (const Element& child : element.children) {
            if (child.is_read || child.name == "Properties") {
                look_into(child);
            } else {
                add_element(innermost(child));
            }
        }
    }

    void add_to(Account& account) const {
        std::vector<std::string> notes;
        Listing further;
        const auto add = [&](std::string note, const std::string& name) {
            if (notes.size() < most_notes) return notes.push_back(std::move(note));
            further.add(name);
        };
        for (const auto& [name, places] : elements_)
            add(fmt::format(phrase("<{}> is not played: {}."), name, places.text()), name);
        for (const auto& [owner, uses] : attributes_)
            add(fmt::format(phrase("{}=\"{}\" of <{}> is not read: {}."), owner.second, uses.first_value,
                            owner.first, uses.places.text()),
                owner.second);
        if (!further.empty()) notes.push_back(fmt::format(phrase("Also not read: {}."), further.text()));
        if (!properties_.empty())
            notes.push_back(fmt::format(phrase("These properties are not read: {}."), properties_.text()));
        account.not_done.insert(account.not_done.end(), notes.begin(), notes.end());

        std::vector<std::string> unkept;
        for (const auto& [name, keys] : descriptive_)
            unkept.push_back(fmt::format("<{}{}{}>", name, keys.empty() ? "" : " ", fmt::join(keys, " ")));
        if (!unkept.empty())
            account.assumed.push_back(fmt::format(
                phrase("These do not affect the tracks, and are not shown: {}."), fmt::join(unkept, ", ")));
    }

private:
    struct Uses {
        std::string first_value;
        Listing places;
    };

    void add_element(const Element& element) {
        if (lists.contains(element.name) && element.children.empty()) return;
        if (descriptive_elements.contains(element.name)) {
            descriptive_.try_emplace(element.name);
        } else if (element.name != "Property") {
            elements_[element.name].add(element.place);
        } else if (descriptive_properties.contains(element.peek("name"))) {
            descriptive_[element.name].emplace(element.peek("name"));
        } else {
            properties_.add(shortened(element.peek("name")));
        }
    }

    void add_attribute(const Element& element, const std::string& key, const Attribute& attribute) {
        if (key.starts_with("xmlns") || key.starts_with("xsi:")) return;
        const auto known = descriptive_attributes.find(element.name);
        if (known != descriptive_attributes.end() && known->second.contains(key)) {
            descriptive_[element.name].insert(key);
            return;
        }
        Uses& uses = attributes_[{element.name, key}];
        if (uses.places.empty()) uses.first_value = shortened(attribute.text);
        uses.places.add(element.place);
    }

    std::map<std::string, Listing> elements_;
    std::map<std::pair<std::string, std::string>, Uses> attributes_;
    Listing properties_;
    std::map<std::string, std::set<std::string>> descriptive_;
};

}  // namespace

void list_unread(const Element& root, Account& account) {
    Lister lister;
    lister.look_into(root);
    lister.add_to(account);
}

}  // namespace nearmiss::openscenario
