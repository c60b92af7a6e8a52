#include "plugins/OpenScenario/Source/read/context.h"

#include "plugins/OpenScenario/Source/read/document.h"
#include "runtime/core/phrase.h"
#include "runtime/io/xml/element.h"

namespace nearmiss::openscenario {
namespace {

/// Players name a light's state for each lamp from the top, or the colour. Nothing for any other text.
std::optional<Light> light_of(const std::string& state) {
    if (state == "red" || state.starts_with("on;") || state.starts_with("true;")) return Light::red;
    if (state == "green" || state.ends_with(";on") || state.ends_with(";true")) return Light::green;
    if (state == "yellow" || state.find(";on;") != std::string::npos ||
        state.find(";true;") != std::string::npos)
        return Light::amber;
    if (state == "off" || state == "off;off;off" || state == "false;false;false") return Light::off;
    return std::nullopt;
}

std::string number_field(const story::FieldInfo& field, const Element& element, std::string_view attribute) {
    constexpr double largest_integer = 1e6;
    const double given = element.number(attribute);
    const std::string& text = element.field(attribute);
    // Players take the size of a rate or a limit, and round a lane's number.
    const bool is_negative = field.is_never_negative && given < 0;
    const bool is_integer = field.type == story::FieldType::integer;
    if (is_integer && std::abs(given) > largest_integer)
        throw element.fault(
            fmt::format(phrase("has {}=\"{}\", which is not a usable number"), attribute, given));
    if (!text.starts_with('$'))
        return story::text_of(is_negative ? -given : is_integer ? std::round(given) + 0.0 : given);
    if (is_negative) return with_replaced("${abs($x)}", {{"x", text}});
    return is_integer && given != std::round(given) ? with_replaced("${round($x)}", {{"x", text}}) : text;
}

}  // namespace

const std::string& Context::actor(const Element& element, std::string_view attribute) const {
    const auto found = ids.find(element.text(attribute));
    if (found == ids.end())
        throw element.fault(fmt::format(phrase("names {}, which is no entity"), element.text(attribute)));
    return found->second;
}

std::vector<std::string> Context::actors_in(const Element& element) const {
    std::vector<std::string> named;
    for (const Element* reference : element.all("EntityRef")) {
        const auto selection = selections.find(reference->text("entityRef"));
        if (selection == selections.end()) {
            named.push_back(actor(*reference));
            continue;
        }
        named.insert(named.end(), selection->second.begin(), selection->second.end());
    }
    std::set<std::string> seen;
    std::erase_if(named, [&](const std::string& id) { return !seen.insert(id).second; });
    return named;
}

const std::string& Context::variable(const Element& element) {
    const std::string& name = element.text(element.has("parameterRef") ? "parameterRef" : "variableRef");
    if (variables.contains(name)) return name;
    for (const Element* local : root.descendants("ParameterDeclaration")) {
        if (local->peek("name") != name) continue;
        scenario.story.variables.push_back(
            {.name = name, .value = local->field("value"), .origin = local->origin()});
        variables.insert(name);
        return name;
    }
    throw element.fault(fmt::format(phrase("names {}, which is not declared"), name));
}

Draft::Draft(story::Category category, std::string kind, const Element& element)
    : clause{.kind = std::move(kind), .origin = element.origin()}, kind_(story::kind_of(clause, category)) {}

Draft& Draft::take(std::string_view field, const Element& element, std::string_view attribute) {
    const story::FieldInfo& info = *kind_.field(field);
    if (info.type == story::FieldType::flag) return set(field, element.flag(attribute) ? "true" : "false");
    if (info.type == story::FieldType::number || info.type == story::FieldType::integer)
        return set(field, number_field(info, element, attribute));
    if (info.is_required && element.text(attribute).empty())
        throw element.fault(fmt::format(phrase("has no {}"), attribute));
    return set(field, element.field(attribute));
}

Draft& Draft::take_if_given(std::string_view field, const Element& element, std::string_view attribute) {
    return element.has(attribute) ? take(field, element, attribute) : *this;
}

Draft& Draft::choose(std::string_view field, const Element& element, std::string_view attribute,
                     std::initializer_list<std::pair<std::string_view, std::string_view>> choices) {
    for (const auto& [word, value] : choices) {
        if (!element.word(attribute, {"", word}).empty()) return set(field, value);
    }
    return set(field, choices.begin()->second);
}

Draft& Draft::set(std::string_view field, std::string_view value) {
    clause.fields.insert_or_assign(std::string(field), value);
    return *this;
}

Draft& Draft::add(std::string role, Clause part) {
    part.role = std::move(role);
    clause.parts.push_back(std::move(part));
    return *this;
}

Clause unsupported(const Element& element, std::string_view name, bool is_broken) {
    Clause clause{.kind = "unsupported", .origin = element.origin()};
    clause.fields["what"] = fmt::format("<{}>", name);
    if (is_broken) clause.fields["is_broken"] = "true";
    return clause;
}

std::string negated(const std::string& field) {
    const auto number = story::number_in(field);
    return number ? story::text_of(0 - *number) : with_replaced("${-$x}", {{"x", field}});
}

void take_light(Draft& draft, const Element& element, Context& context) {
    std::string id = element.text("name");
    if (id.starts_with("id=")) id.erase(0, 3);
    if (id.empty() || id.starts_with('$')) throw element.fault(fmt::format(phrase("has no {}"), "name"));
    const std::optional<Light> light = light_of(xml::keyword(element.text("state")));
    if (!light)
        context.notes.not_done(phrase("These states of a light are not known, and count as off: {}."),
                               element.text("state"));
    draft.set("light", id).set("state", name_of(light.value_or(Light::off)));
}

void take_rule(Draft& draft, const Element& element) {
    draft.choose("rule", element, "rule",
                 {{"greaterOrEqual", "at least"},
                  {"greaterThan", "more than"},
                  {"lessOrEqual", "at most"},
                  {"lessThan", "less than"},
                  {"equalTo", "equal to"},
                  {"notEqualTo", "not equal to"}});
}

void take_between(Draft& draft, const Element& element, std::string_view attribute) {
    draft.set("between", element.flag(attribute) ? "boxes" : "reference points");
}

}  // namespace nearmiss::openscenario
