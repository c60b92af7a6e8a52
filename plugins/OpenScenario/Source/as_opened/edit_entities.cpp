#include "plugins/OpenScenario/Source/as_opened/edits.h"
#include "plugins/OpenScenario/Source/as_opened/renames.h"
#include "plugins/OpenScenario/Source/read/document.h"
#include "plugins/OpenScenario/Source/read/entities.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/mass.h"

// Actors that were added, deleted, renamed, resized or given another type.

namespace nearmiss::openscenario {
namespace {

using Node = pugi::xml_node;

/// The element and the attribute that hold a field of the action `body`.
const std::map<std::string_view, std::pair<const char*, const char*>> body_attributes{
    {"length", {"Dimensions", "length"}},
    {"width", {"Dimensions", "width"}},
    {"height", {"Dimensions", "height"}},
    {"centre_x", {"Center", "x"}},
    {"centre_y", {"Center", "y"}},
    {"max_speed", {"Performance", "maxSpeed"}},
    {"max_acceleration", {"Performance", "maxAcceleration"}},
    {"max_braking", {"Performance", "maxDeceleration"}},
    {"hitch", {"TrailerHitch", "dx"}},
    {"coupler", {"TrailerCoupler", "dx"}}};

Node exported_entity(Edits& edits, const std::string& id) {
    const Node entity =
        edits.exported().child("Entities").find_child_by_attribute("name", edits.names.at(id).c_str());
    if (!entity) throw refusal(fmt::format(phrase("{} never appears"), id));
    return entity;
}

const Clause& body_of(const Story& story, const Element& entity) {
    return *counterpart(counterpart(story.initial, entity.origin())->actions, entity.origin());
}

/// Returns whether the element has an attribute for each field that differs.
bool patch_body(Edits& edits, const Element& element, const Clause& before, const Clause& after) {
    std::vector<std::tuple<const Element*, const char*, std::string>> changes;
    for (const story::FieldInfo& field : story::kind_of(after, story::Category::action).fields) {
        const std::string old(story::field_of(before, story::Category::action, field.name));
        std::string now(story::field_of(after, story::Category::action, field.name));
        if (old == now) continue;
        const auto place = body_attributes.find(field.name);
        const auto holders = element.descendants(place == body_attributes.end() ? "" : place->second.first);
        if (holders.empty() || now.empty() || old.empty()) return false;
        const auto& [holder, attribute] = std::pair(holders.front(), place->second.second);
        // The file may measure the centre from another point than the rear axle.
        const double shift = holder->number(attribute) - *story::number_in(edits.writer().value(old));
        if (field.name == "centre_x" && shift != 0)
            now = story::text_of(*story::number_in(edits.writer().value(now)) + shift);
        changes.emplace_back(holder, attribute, edits.writer().text(now));
    }
    for (const auto& [holder, attribute, text] : changes)
        edits.editor.markup_of(*holder).set(attribute, text);
    return true;
}

std::string_view element_for(ActorType type) {
    return is_vehicle(type) ? "Vehicle" : type == ActorType::object ? "MiscObject" : "Pedestrian";
}

void write_body(Edits& edits, const Actor& actor, const Element& entity) {
    const Actor& old = edits.baseline.actor(actor.id);
    const Clause &before = body_of(edits.baseline.story, entity),
                 &after = body_of(edits.scenario.story, entity);
    if (before == after && actor.type == old.type && actor.service == old.service && actor.mass == old.mass)
        return;
    if (actor.service != old.service && edits.minor < 2)
        throw refusal(fmt::format(phrase("its version has no role, such as that of {}"), actor.id));
    if (actor.mass != old.mass && is_vehicle(actor.type) && edits.minor < 1)
        throw refusal(
            fmt::format(phrase("its version has no mass of a vehicle, such as that of {}"), actor.id));
    const Element* element = body_in(entity);
    if (!element || element->name != element_for(actor.type) || !patch_body(edits, *element, before, after)) {
        Markup body = Markup::copy_of(exported_entity(edits, actor.id).first_child());
        if (element) edits.editor.markup_of(*element).remove();
        Markup& holder = edits.editor.markup_of(entity);
        if (Markup* reference = holder.find("CatalogReference")) reference->remove();
        holder.add(std::move(body), {"ObjectController"});
        return;
    }
    if (actor.type != old.type)
        edits.editor.markup_of(*element).set(
            is_vehicle(actor.type) ? "vehicleCategory" : "pedestrianCategory", name_of(actor.type));
    if (actor.service != old.service) edits.editor.markup_of(*element).set("role", name_of(actor.service));
    if (actor.mass != old.mass) edits.editor.markup_of(*element).set("mass", story::text_of(mass_of(actor)));
}

/// Renames the entities wherever they are named, and takes those that are gone out of lists.
void write_names(Edits& edits, const Names& renamed, const std::set<std::string>& gone) {
    SourceEditor& editor = edits.editor;
    std::vector<std::tuple<Markup*, const char*, std::string>> uses;
    for (const Element* element : editor.elements()) {
        for (const char* attribute : entity_attributes) {
            const auto now = renamed.find(std::string(element->peek(attribute)));
            if (element->has(attribute) && now != renamed.end())
                uses.emplace_back(&editor.markup_of(*element), attribute, now->second);
        }
        if (element->name != "EntityRef" || !gone.contains(std::string(element->peek("entityRef")))) continue;
        const std::string& list = editor.parent_of(*element).name;
        if (list == "Actors" || list == "Members") editor.markup_of(*element).remove();
    }
    for (const auto& [markup, attribute, name] : uses) markup->set(attribute, name);
}

}  // namespace

void write_entities(Edits& edits) {
    SourceEditor& editor = edits.editor;
    Names renamed;
    std::set<std::string> gone;
    for (const auto& [key, id] : actors_by_key(edits.baseline.story)) {
        const Element& entity = *editor.find(key);
        const std::string name = name_in_file(entity, editor);
        if (edits.entity_of(id) && edits.names.at(id) != name) {
            renamed.emplace(name, edits.names.at(id));
            if (entity.name != "Trailer") editor.markup_of(entity).set("name", edits.names.at(id));
        } else if (!edits.entity_of(id)) {
            gone.insert(name);
            editor.markup_of(entity.name == "Trailer" ? editor.parent_of(entity) : entity).remove();
        }
    }
    edits.has_new_names |= !renamed.empty() || !gone.empty();
    // One that was added again under its old name stays in the lists that the story still has it in.
    for (const Actor& actor : edits.scenario.actors) gone.erase(edits.names.at(actor.id));
    edits.deleted_entities = gone;
    write_names(edits, renamed, gone);
    for (const Actor& actor : edits.scenario.actors) {
        if (const Element* entity = edits.entity_of(actor.id)) {
            write_body(edits, actor, *entity);
        } else {
            editor.markup_of(editor.root().at("Entities"))
                .add(Markup::copy_of(exported_entity(edits, actor.id)), {"EntitySelection"});
        }
    }
}

}  // namespace nearmiss::openscenario
