#include "plugins/OpenScenario/Source/read/entities.h"

#include "plugins/OpenScenario/Source/read/document.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/mass.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::openscenario {
namespace {

constexpr double least_side = 0.01;
constexpr double longest_side = 200;

ActorType type_of(const Element& object) {
    if (object.name == "Pedestrian") {
        const bool is_animal =
            object.word("pedestrianCategory", {"pedestrian", "wheelchair", "animal"}) == "animal";
        return is_animal ? ActorType::animal : ActorType::pedestrian;
    }
    if (object.name == "MiscObject") return ActorType::object;
    const std::string_view category = object.word(
        "vehicleCategory", {"car", "van", "truck", "bus", "motorbike", "bicycle", "trailer", "semitrailer",
                            "tram", "train", "heavyTruck", "semiTractor", "motorcycle"});
    if (category.ends_with("railer") || category == "heavyTruck" || category == "semiTractor")
        return ActorType::truck;
    if (category == "tram" || category == "train") return ActorType::bus;
    return from_name<ActorType>(category).value_or(ActorType::motorbike);
}

const Element* property_of(const Element& body, std::string_view name) {
    const Element* properties = body.find("Properties");
    if (!properties) return nullptr;
    const auto found = std::ranges::find(properties->children, name,
                                         [](const Element& property) { return property.peek("name"); });
    if (found == properties->children.end()) return nullptr;
    found->is_read = true;
    found->text("name");
    return &*found;
}

/// Whether the actor is of the type that a <ByType> names.
bool is_of(const Actor& actor, const Element& by_type) {
    const std::string_view type = by_type.word(by_type.has("type") ? "type" : "objectType",
                                               {"", "vehicle", "pedestrian", "miscellaneous"});
    if (actor.type == ActorType::object) return type == "miscellaneous";
    return type == (is_vehicle(actor.type) ? "vehicle" : "pedestrian");
}

void take_size(Draft& body, Size& size, const Element& dimensions) {
    const std::array sides{"length", "width", "height"};
    for (const char* side : sides) {
        if (dimensions.number(side) < 0 || dimensions.number(side) > longest_side)
            throw dimensions.fault(
                fmt::format(phrase("has a side that is not from 0 to {} m"), longest_side));
    }
    const auto take = [&](const char* side) {
        body.take(side, dimensions, side);
        if (dimensions.number(side) < least_side) body.set(side, story::text_of(least_side));
        return std::max(dimensions.number(side), least_side);
    };
    size = {take("length"), take("width"), take("height")};
}

/// Moves the reference point forwards in the box.
void shift_reference(Draft& body, const Element& element, std::string_view attribute) {
    const std::string centre(story::field_of(body.clause, story::Category::action, "centre_x"));
    const double shift = element.number(attribute);
    const auto number = story::number_in(centre);
    body.set("centre_x", number && !element.field(attribute).starts_with('$')
                             ? story::text_of(*number - shift)
                             : with_replaced("${$a - $b}", {{"a", centre}, {"b", element.field(attribute)}}));
}

class EntityReader {
public:
    explicit EntityReader(Context& context)
        : context_(context), actors_(context.scenario.actors), notes_(context.notes) {}

    void read_object(const Element& object) {
        if (indices_.contains(object.text("name", "")))
            throw object.fault(fmt::format(phrase("repeats the name {}"), object.text("name", "")));
        add(object.text("name", ""), object);
    }

    /// Once all entities are there.
    void finish() {
        choose_ego();
        for (const auto& [name, index] : indices_) context_.ids[name] = actors_[index].id;
        for (std::size_t index = 0; Event& event : bodies_) event.actors = {actors_[index++].id};
        for (const auto& [tow, name, element] : couplings_)
            notes_.attempt(*element, [&] { connect(tow, name, *element); });
        context_.scenario.story.initial = std::move(bodies_);
    }

private:
    /// `holder` is a <ScenarioObject> or a <Trailer>.
    void add(const std::string& name, const Element& holder) {
        if (actors_.size() == max_actors)
            throw PastLimit(Error("there are more than the limit of {} actors", max_actors));
        const std::size_t index = actors_.size();
        indices_.emplace(name, index);
        Actor& actor = actors_.emplace_back(Actor{.id = id_for(name, holder)});
        const Element* element = body_in(holder);
        actor.type = type_in(holder, element);
        actor.size = typical_size(actor.type);
        Draft body(story::Category::action, "body", holder);
        body.set("model", "openscenario");
        if (!element || !read_box(*element, actor, body))
            notes_.not_done(phrase("The file gives no size for {}, so a typical one is used."), actor.id);
        if (element) {
            // Many files give 0 for a mass that they do not know.
            if (const auto mass = story::number_in(element->peek("mass"));
                mass >= min_mass && mass <= max_mass)
                actor.mass = mass;
            read_vehicle(*element, actor, body);
            read_properties(*element, body, index);
        }
        bodies_.push_back({.actions = {body.clause}, .origin = holder.origin()});
        if (element) read_trailer(*element, name, index);
    }

    ActorType type_in(const Element& holder, const Element* element) {
        if (!element) {
            const std::vector<const Element*> references = holder.descendants("CatalogReference");
            const bool is_pedestrian =
                !references.empty() &&
                references.front()->peek("catalogName").find("edestrian") != std::string::npos;
            return is_pedestrian ? ActorType::pedestrian : ActorType::car;
        }
        ActorType type = type_of(Element{element->name});
        notes_.attempt(*element, element->name == "Vehicle" ? "vehicleCategory" : "pedestrianCategory",
                       [&] { type = type_of(*element); });
        return type;
    }

    std::string id_for(std::string id, const Element& holder) {
        if (id.empty()) {
            notes_.not_done(phrase("An entity has no name, and is called \"unnamed\": {}."), holder.place);
            id = "unnamed";
        }
        std::ranges::replace_if(id, [](unsigned char letter) { return letter < ' '; }, ' ');
        while (!ids_.insert(id).second) id += '_';
        return id;
    }

    /// Reads the child, if there is one. Returns whether it did.
    template <class Read>
    bool with_child(const Element& parent, std::string_view name, Read read) {
        const Element* child = parent.find(name);
        return child && notes_.attempt(*child, [&] { read(*child); });
    }

    bool read_box(const Element& element, Actor& actor, Draft& body) {
        const Element* box = element.find("BoundingBox");
        if (!box) return false;
        with_child(*box, "Center", [&](const Element& centre) {
            centre.number("y");
            body.take("centre_x", centre, "x").take("centre_y", centre, "y");
        });
        return with_child(*box, "Dimensions",
                          [&](const Element& dimensions) { take_size(body, actor.size, dimensions); });
    }

    void read_vehicle(const Element& element, Actor& actor, Draft& body) {
        actor.service = from_name<Service>(element.peek("role")).value_or(Service::none);
        if (actor.service != Service::none) element.text("role");
        with_child(element, "Performance", [&](const Element& limits) {
            body.take_if_given("max_speed", limits, "maxSpeed")
                .take_if_given("max_acceleration", limits, "maxAcceleration")
                .take_if_given("max_braking", limits, "maxDeceleration");
        });
        // The standard puts the reference point on the rear axle, wherever the box is measured from.
        if (const Element* axles = element.find("Axles")) {
            with_child(*axles, "RearAxle", [&](const Element& axle) {
                if (axle.number("positionX", 0) == 0) return;
                shift_reference(body, axle, "positionX");
                notes_.assumed(
                    phrase("The rear axle of {} is not at x = 0. Positions are taken as those of the "
                           "rear axle, as in esmini."),
                    actor.id);
            });
        }
        with_child(element, "TrailerHitch", [&](const Element& hitch) { body.take("hitch", hitch, "dx"); });
        with_child(element, "TrailerCoupler",
                   [&](const Element& coupler) { body.take("coupler", coupler, "dx"); });
    }

    /// Those of ScenarioRunner and esmini that bear on the tracks.
    void read_properties(const Element& element, Draft& body, std::size_t index) {
        const auto with_property = [&](std::string_view name, const auto& read) {
            if (const Element* property = property_of(element, name))
                notes_.attempt(*property, [&] { read(*property); });
        };
        with_property("type", [&](const Element& property) {
            if (property.text("value") == "ego_vehicle" && !marked_ego_) marked_ego_ = index;
        });
        with_property("plineInterpolation", [&](const Element& property) {
            body.choose("turns_evenly", property, "value", {{"corner", "false"}, {"segment", "true"}});
        });
        with_property("refpoint_x_offset", [&](const Element& property) {
            shift_reference(body.take("axle_behind", property, "value"), property, "value");
        });
    }

    void read_trailer(const Element& element, const std::string& name, std::size_t tow) {
        with_child(element, "Trailer", [&](const Element& trailer) {
            for (const char* kind : {"TrailerRef", "EntityRef"}) {
                const Element* reference = trailer.find(kind);
                if (reference && !reference->text("entityRef", "").empty())
                    couplings_.emplace_back(tow, reference->text("entityRef"), reference);
            }
            const Element* own = trailer.find("Trailer");
            if (!own) return;
            // A catalog's trailer has one name for all who use it, so it is named after its vehicle, as in
            // esmini.
            std::string own_name = name + "+";
            while (indices_.contains(own_name)) own_name += "+";
            couplings_.emplace_back(tow, own_name, &trailer);
            add(own_name, *own);
        });
    }

    void connect(std::size_t tow, const std::string& name, const Element& element) {
        if (!indices_.contains(name))
            throw element.fault(fmt::format(phrase("names {}, which is no entity"), name));
        const std::size_t index = indices_.at(name);
        if (!bodies_[tow].actions.front().fields.contains("hitch") ||
            !bodies_[index].actions.front().fields.contains("coupler"))
            throw element.fault(
                phrase("needs a <TrailerHitch> on the vehicle and a <TrailerCoupler> on the trailer"));
        for (std::optional ahead = tow; ahead;
             ahead = tows_.contains(*ahead) ? std::optional(tows_.at(*ahead)) : std::nullopt) {
            if (ahead == index) throw element.fault(phrase("would make a vehicle pull itself"));
        }
        tows_[index] = tow;
        actors_[index].towed_by = actors_[tow].id;
        bodies_[tow].actions.push_back({.kind = "connect_trailer",
                                        .fields = {{"other", actors_[index].id}},
                                        .origin = element.origin()});
    }

    void choose_ego() {
        if (ids_.contains(std::string(ego_id))) return;
        const auto called_ego = std::ranges::find_if(
            actors_, [](const Actor& actor) { return equal_ignoring_case(actor.id, ego_id); });
        if (called_ego != actors_.end()) {
            called_ego->id = ego_id;
        } else if (marked_ego_) {
            Actor& actor = actors_[*marked_ego_];
            notes_.assumed(phrase("{} is the ego, since it has the property type=ego_vehicle."), actor.id);
            actor.id = ego_id;
        }
    }

    Context& context_;
    std::vector<Actor>& actors_;
    Notes& notes_;
    std::vector<Event> bodies_;                   ///< In the order of the actors.
    std::map<std::string, std::size_t> indices_;  ///< By the entities' names.
    std::set<std::string> ids_;
    std::optional<std::size_t> marked_ego_;
    /// A vehicle, its trailer's name, and the element that couples them.
    std::vector<std::tuple<std::size_t, std::string, const Element*>> couplings_;
    std::map<std::size_t, std::size_t> tows_;  ///< By trailer.
};

void read_selection(const Element& selection, Context& context) {
    const Element& members = selection.at("Members");
    const std::vector<std::string> named = context.actors_in(members);
    const std::set<std::string> chosen(named.begin(), named.end());
    const std::vector<const Element*> types = members.all("ByType");
    std::vector<std::string> ids;
    for (const Actor& actor : context.scenario.actors) {
        const auto fits = [&](const Element* type) { return is_of(actor, *type); };
        if (std::ranges::count_if(types, fits) > 0 || chosen.contains(actor.id)) ids.push_back(actor.id);
    }
    context.selections[selection.text("name")] = std::move(ids);
}

}  // namespace

const Element* body_in(const Element& holder) {
    for (const char* kind : {"Vehicle", "Pedestrian", "MiscObject"}) {
        if (const Element* body = holder.find(kind)) return body;
    }
    return nullptr;
}

void read_entities(const Element& entities, Context& context) {
    EntityReader reader(context);
    for (const Element* object : entities.all("ScenarioObject"))
        context.notes.attempt(*object, [&] { reader.read_object(*object); });
    reader.finish();
    for (const Element* selection : entities.all("EntitySelection"))
        context.notes.attempt(*selection, [&] { read_selection(*selection, context); });
}

}  // namespace nearmiss::openscenario
