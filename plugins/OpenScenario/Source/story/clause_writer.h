#pragma once

#include <map>
#include <set>
#include <string>

#include <pugixml.hpp>

#include "plugins/OpenScenario/Source/story/file_units.h"
#include "runtime/scenario/story/expression.h"

namespace nearmiss::openscenario {

/// What things are called in a file, by their ids in the scenario. One that is not listed keeps its id.
using Names = std::map<std::string, std::string>;

/// An event's or a group's name as an attribute, where "$" would begin a parameter and "::" end a scope.
std::string element_name(std::string name);

/// Writes each clause as the one element that means the same, with its parameters and expressions kept. It
/// throws an `Error` for a clause that has no such element in the version: `standard_story` rewrites those.
class ClauseWriter {
public:
    ClauseWriter(const Story& story, int minor, Names entities = {}, Names lights = {});

    int minor() const { return minor_; }
    std::string entity(const std::string& id) const;
    std::string light(const std::string& id) const;
    /// A field as an attribute. A parameter that is declared in km/h, say, is divided by 3.6.
    /// With `name`, the field is a value of that parameter.
    std::string text(std::string_view field, std::string_view name = {}) const;
    /// A field with its parameters worked out.
    std::string value(std::string_view field) const;

    /// These append to a <ParameterDeclarations> and a <VariableDeclarations>.
    void write_parameter(pugi::xml_node declarations, const Parameter& parameter) const;
    void write_variable(pugi::xml_node declarations, const Parameter& variable) const;

    /// Appends a <Condition> to a <ConditionGroup>.
    void write_condition(pugi::xml_node group, const Clause& condition, const std::string& name = {}) const;
    /// Appends the <ConditionGroup>s to a <StartTrigger> or a <StopTrigger>.
    void write_trigger(pugi::xml_node element, const Trigger& trigger) const;

    /// Whether the action is written as a <PrivateAction>.
    bool is_private(const Clause& action, const std::string& actor, bool is_initial) const;
    /// Appends a <PrivateAction>, a <GlobalAction> or a <UserDefinedAction>. `actor` is who does it.
    void write_action(pugi::xml_node parent, const Clause& action, const std::string& actor,
                      bool is_initial = false) const;

    /// Fills an empty <Position>.
    void write_place(pugi::xml_node position, const Clause& place) const;
    /// These append a <Route> and a <Trajectory>.
    void write_route(pugi::xml_node parent, const Clause& route) const;
    void write_path(pugi::xml_node parent, const Clause& path) const;

    /// Whether the version writes it as a variable. Before 1.2, actions change parameters.
    bool is_variable(std::string_view name) const;
    /// OpenSCENARIO's word for an event or a group of that name: "event" or "act", say.
    std::string_view element_type(const std::string& name) const;
    /// Whether the actor is absent at the start.
    bool comes_later(const std::string& actor) const { return absent_.contains(actor); }

private:
    std::string_view type_of(const Parameter& parameter) const;

    int minor_;
    Names entities_;
    Names lights_;
    story::Values values_;
    FileUnits units_;
    std::set<std::string, std::less<>> variables_;
    std::set<std::string, std::less<>> integers_;
    std::set<std::string> absent_;
    std::map<std::string, std::string> element_types_;  ///< Of the groups.
};

}  // namespace nearmiss::openscenario
