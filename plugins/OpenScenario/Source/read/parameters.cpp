#include "plugins/OpenScenario/Source/read/parameters.h"

#include <limits>
#include <ranges>

#include "runtime/core/phrase.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/rules.h"

namespace nearmiss::openscenario {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();
constexpr std::string_view broken_constraints_note =
    phrase("These parameters break their constraints, and are used as they are: {}.");

/// What one <ConstraintGroup> allows.
struct Allowed {
    double least = -unbounded;
    double most = unbounded;
    bool has_value = true;  ///< The declared value is allowed.
};

Allowed allowed_by(const Element& group, const std::string& value) {
    Allowed allowed;
    for (const Element* constraint : group.all("ValueConstraint")) {
        Draft comparison(story::Category::condition, "variable", *constraint);
        take_rule(comparison, *constraint);
        const std::string& rule = comparison.clause.fields["rule"];
        allowed.has_value &= story::obeys(value, rule, constraint->text("value"));
        const auto bound = story::number_in(constraint->text("value"));
        if (!bound || rule == "not equal to") continue;
        if (rule != "at most" && rule != "less than") allowed.least = std::max(allowed.least, *bound);
        if (rule != "at least" && rule != "more than") allowed.most = std::min(allowed.most, *bound);
    }
    return allowed;
}

std::vector<Allowed> constraints_of(const Element& declaration, Notes& notes) {
    std::vector<Allowed> groups;
    for (const Element* group : declaration.all("ConstraintGroup"))
        notes.attempt(*group, [&] { groups.push_back(allowed_by(*group, declaration.text("value"))); });
    if (!groups.empty() && std::ranges::none_of(groups, &Allowed::has_value))
        notes.not_done(broken_constraints_note, declaration.text("name"));
    return groups;
}

/// Groups are alternatives, but files also give the two ends of one range a group each. So an end is the
/// widest that any group names, unless a whole group lies beyond it.
void set_range(Parameter& parameter, const std::vector<Allowed>& groups) {
    double least = unbounded, most = -unbounded;
    for (const Allowed& group : groups) {
        if (group.least > -unbounded) least = std::min(least, group.least);
        if (group.most < unbounded) most = std::max(most, group.most);
    }
    const auto is_below = [&](const Allowed& group) { return group.least < least && group.most <= least; };
    const auto is_above = [&](const Allowed& group) { return group.most > most && group.least >= most; };
    if (least < unbounded && std::ranges::none_of(groups, is_below)) parameter.least = least;
    if (most > -unbounded && std::ranges::none_of(groups, is_above)) parameter.most = most;
    if (parameter.least.value_or(-unbounded) > parameter.most.value_or(unbounded))
        parameter.least = parameter.most = std::nullopt;
}

bool has_value(const Element& declaration) {
    const auto value = declaration.attributes.find("value");
    return value != declaration.attributes.end() && !value->second.is_bad;
}

}  // namespace

void read_parameters(Context& context) {
    Story& story = context.scenario.story;
    std::map<const Element*, std::vector<Allowed>> constraints;
    for (const Element* each : context.root.descendants("ParameterDeclaration")) {
        if (has_value(*each)) constraints[each] = constraints_of(*each, context.notes);
    }
    std::vector<const Element*> own;
    for (const Element* list : context.root.all("ParameterDeclarations"))
        std::ranges::copy(list->all("ParameterDeclaration"), std::back_inserter(own));
    // From the last, which counts where two have one name.
    for (const Element* each : own | std::views::reverse) {
        if (!has_value(*each) || !context.variables.emplace(each->peek("name")).second) continue;
        Parameter& parameter =
            story.parameters.emplace_back(Parameter{.name = std::string(each->peek("name")),
                                                    .value = each->field("value"),
                                                    .origin = each->origin()});
        set_range(parameter, constraints[each]);
    }
    std::ranges::reverse(story.parameters);
    for (const Element* list : context.root.all("VariableDeclarations")) {
        for (const Element* each : list->all("VariableDeclaration")) {
            context.notes.attempt(*each, [&] {
                each->text("variableType", "");
                Parameter variable{
                    .name = each->text("name"), .value = each->field("value"), .origin = each->origin()};
                if (!context.variables.insert(variable.name).second)
                    throw each->fault(fmt::format(phrase("repeats the name {}"), variable.name));
                story.variables.push_back(std::move(variable));
            });
        }
    }
}

bool breaks_constraints(const Account& account) {
    return std::ranges::any_of(account.not_done, [](const std::string& line) {
        return line.starts_with(broken_constraints_note.substr(0, broken_constraints_note.find('{')));
    });
}

void infer_units(Story& story) {
    std::map<std::string, std::set<story::Quantity>> uses;
    story::for_each_clause(std::as_const(story), [&](const Clause& clause, const story::KindInfo& kind) {
        for (const auto& [name, text] : clause.fields) {
            const story::FieldInfo& field = *kind.field(name);
            if (text.starts_with('$') && field.type != story::FieldType::text)
                uses[text.substr(1)].insert(field.quantity);
        }
    });
    for (Parameter& parameter : story.parameters) {
        const std::set<story::Quantity>& quantities = uses[parameter.name];
        if (quantities.size() != 1) continue;
        for (const story::Unit& unit : story::all_units()) {
            if (unit.quantity == *quantities.begin() && unit.per_si == 1) parameter.unit = unit.symbol;
        }
    }
}

}  // namespace nearmiss::openscenario
