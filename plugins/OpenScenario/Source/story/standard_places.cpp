#include "plugins/OpenScenario/Source/story/standard_places.h"

#include "plugins/OpenScenario/Source/entities.h"
#include "plugins/OpenScenario/Source/story/terms.h"
#include "plugins/OpenScenario/Source/story/track_actions.h"
#include "runtime/geometry/bends.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/story/starts.h"

namespace nearmiss::openscenario {
namespace {

using story::Category;
using story::field_of;

bool is_in_world(const Clause& part) {
    return part.kind == "world" || (part.kind == "polyline" && std::ranges::all_of(part.parts, is_in_world));
}

bool keeps_heading(const Track* track) {
    constexpr double widest_angle = 0.15;
    return !track || std::ranges::all_of(track->states, [&](const ActorState& state) {
        return std::abs(wrap_angle(state.heading - track->states.front().heading)) < widest_angle;
    });
}

/// Who is to be at a part of the clause with their reference point. Empty if nobody is.
std::string owner_of(const ExportContext& context, const Clause& clause, Category category,
                     const Clause& part, const std::string& actor) {
    if (part.role == "other_place") return std::string(field_of(clause, category, "other"));
    if (category == Category::action) return clause.kind == "route" ? "" : actor;
    const bool is_from_box = clause.kind != "reach" && context.text(clause, category, "between") == "boxes";
    return is_from_box || part.role != "place" ? "" : actor;
}

/// Adds those whose reference point the clause uses in a way that moving a place cannot make up for.
void add_centred(const ExportContext& context, const Clause& clause, Category category,
                 const std::vector<std::string>& actors, std::set<std::string>& centred) {
    if (clause.fields.contains("other") && context.text(clause, category, "between") == "reference points") {
        centred.insert(clause.fields.at("other"));
        centred.insert(actors.begin(), actors.end());
    }
    if (clause.kind == "clear" && context.text(clause, category, "between") != "boxes") {
        for (const Actor& actor : context.scenario.actors) centred.insert(actor.id);
    }
    if (clause.kind == "body" && (clause.fields.contains("centre_x") || clause.fields.contains("hitch") ||
                                  clause.fields.contains("coupler")))
        centred.insert(actors.begin(), actors.end());
    for (const Clause& part : clause.parts) {
        for (const std::string& actor : actors) {
            // One place cannot suit several, and a distance from a place is along the heading only on a
            // straight way.
            const bool can_move = is_in_world(part) && actors.size() == 1 &&
                                  (category == Category::action || clause.kind == "reach" ||
                                   keeps_heading(context.track(actor)));
            if (!can_move) centred.insert(owner_of(context, clause, category, part, actor));
        }
    }
    story::for_each_clause(clause, category, [&](const Clause& each, const story::KindInfo& kind) {
        if (kind.category == Category::place && each.fields.contains("other"))
            centred.insert(each.fields.at("other"));
    });
}

void move_along(Clause& place, double heading, std::string_view metres) {
    place.fields["x"] = plus(place.fields["x"], times(metres, precise(std::cos(heading))));
    place.fields["y"] = plus(place.fields["y"], times(metres, precise(std::sin(heading))));
}

/// How much a field is above its present value, as a field.
std::string change_of(const ExportContext& context, std::string_view field) {
    return field.starts_with('$') ? minus(field, precise(context.number(field))) : "0";
}

/// The lane before and beyond a pose, and how far along it the pose is.
std::pair<Clause, double> lane_around(const ExportContext& context, const story::Roads::Travel& here,
                                      const story::Route& route) {
    constexpr double reach = 300, spacing = 1, tolerance = 0.01;
    std::vector<story::Roads::Travel> travels{here};
    const auto extend = [&](double step) {
        for (double gone = 0; gone < reach && !travels.back().is_at_end; gone += spacing)
            travels.push_back(context.roads->travel(travels.back(), step, route));
    };
    extend(-spacing);
    std::ranges::reverse(travels);
    const std::size_t own = travels.size() - 1;
    extend(spacing);

    std::vector<double> index, x, y, z;
    for (const story::Roads::Travel& travel : travels) {
        const Vec2 point = context.pose_of(travel).position;
        index.push_back(static_cast<double>(index.size()));
        x.push_back(point.x);
        y.push_back(point.y);
        z.push_back(context.roads->z_of(travel.place));
    }
    // The points beside its own give it the lane's heading.
    std::set<std::size_t> kept{own, own > 0 ? own - 1 : own, std::min(own + 1, travels.size() - 1)};
    for (const auto* values : {&x, &y, &z})
        std::ranges::copy(bends_of(index, *values, tolerance), std::inserter(kept, kept.end()));

    Clause path{.kind = "polyline", .role = "path"};
    double metres = 0;
    for (std::size_t last = *kept.begin(); const std::size_t i : kept) {
        if (i <= own) metres += distance({x[last], y[last]}, {x[i], y[i]});
        last = i;
        path.parts.push_back({"world",
                              {{"x", measured(x[i])},
                               {"y", measured(y[i])},
                               {"z", measured(z[i])},
                               {"heading", precise(wrap_angle(context.pose_of(travels[i]).heading))}},
                              {},
                              "point"});
    }
    return {std::move(path), metres};
}

bool is_straight(const ExportContext& context, const Clause& path, const Pose& pose, double z) {
    constexpr double tolerance = 0.02;
    return std::ranges::all_of(path.parts, [&](const Clause& point) {
        const Vec2 position{context.number(point.fields.at("x")), context.number(point.fields.at("y"))};
        return std::abs((inverse(pose) * position).y) < tolerance &&
               std::abs(context.number(point.fields.at("z")) - z) < tolerance;
    });
}

/// A place with `ahead`, which now lies at `pose`, as one that still follows its parameters: a distance along
/// a polyline of the lane, or else along a straight line. `behind` moves it back.
Clause without_ahead(const ExportContext& context, const Clause& place, const Pose& pose, const Actor* actor,
                     double behind, bool may_be_on_path) {
    const auto change = [&](const char* name) {
        return change_of(context, field_of(place, Category::place, name));
    };
    const auto along = [&](double heading) {
        return plus(times(change("x"), precise(std::cos(heading))),
                    times(change("y"), precise(std::sin(heading))));
    };
    const double base_heading = context.number(field_of(place, Category::place, "heading"));
    const std::string ahead = plus(change("ahead"), along(base_heading)),
                      aside = along(base_heading + pi / 2);

    const Pose origin = pose * Pose{{-behind, 0}};
    Clause moved{
        "world", {{"x", measured(origin.position.x)}, {"y", measured(origin.position.y)}}, {}, place.role};
    for (const char* name : {"time", "weight"}) {
        if (place.fields.contains(name)) moved.fields[name] = place.fields.at(name);
    }
    moved.fields["heading"] = plus(precise(wrap_angle(pose.heading)), change("heading"));
    const auto here = context.follows_lane(actor ? *actor : Actor(), {origin.position, 0, origin.heading})
                          ? context.travel_of(origin)
                          : std::nullopt;
    if (here && may_be_on_path && (ahead != "0" || aside != "0")) {
        auto [path, metres] =
            lane_around(context, *here, actor ? roads_passed_by(context, *actor) : story::Route());
        if (!is_straight(context, path, origin, context.roads->z_of(here->place)))
            return {"on_path",
                    {{"s", plus(measured(metres), ahead)}, {"t", aside}},
                    {std::move(path)},
                    place.role};
    }
    if (here && place.fields.contains("z")) moved.fields["z"] = measured(context.roads->z_of(here->place));
    move_along(moved, pose.heading, ahead);
    move_along(moved, pose.heading + pi / 2, aside);
    return moved;
}

double origin_behind(const ExportContext& context, const std::string& id) {
    const auto found = context.origin_behind.find(id);
    return found == context.origin_behind.end() ? 0 : found->second;
}

/// `is_pose` tells that the place's heading is the owner's.
void standardise(const ExportContext& context, Clause& part, const std::string& owner, bool is_pose,
                 bool may_be_on_path) {
    // What a place holds is not where the owner is, but a path's points are.
    const bool is_path = part.role == "path" && part.kind == "polyline";
    for (Clause& inner : part.parts) standardise(context, inner, is_path ? owner : "", is_pose, false);
    if (part.kind != "world") return;
    const Actor* actor = owner.empty() ? nullptr : &context.actor(owner);
    const double behind = origin_behind(context, owner);
    if (part.fields.contains("ahead")) {
        part = without_ahead(context, part, story::pose_of_place(context.scenario, part), actor, behind,
                             may_be_on_path);
    } else if (actor && behind != 0) {
        const Vec2 point{context.number(part.fields["x"]), context.number(part.fields["y"])};
        const bool has_heading = is_pose && part.fields.contains("heading");
        move_along(
            part, has_heading ? context.number(part.fields["heading"]) : heading_near(context, *actor, point),
            measured(-behind));
    }
}

}  // namespace

std::map<std::string, double> origins_of(const ExportContext& context) {
    const Story& story = context.scenario.story;
    std::set<std::string> centred;
    for (const auto* events : {&story.initial, &story.events}) {
        for (const Event& event : *events) {
            for (const Clause& action : event.actions)
                add_centred(context, action, Category::action, event.actors, centred);
        }
    }
    story::for_each_clause(story, [&](const Clause& clause, const story::KindInfo& kind) {
        if (kind.category == Category::condition)
            add_centred(context, clause, kind.category,
                        story::ids_in(field_of(clause, kind.category, "actor")), centred);
    });
    std::map<std::string, double> origins;
    for (const Actor& actor : context.scenario.actors) {
        if (!context.is_ideal(actor.id) && !centred.contains(actor.id))
            origins.emplace(actor.id, centre_ahead(actor));
    }
    return origins;
}

void standardise_places(const ExportContext& context, Clause& clause, Category category,
                        const std::string& actor) {
    const bool is_pose = clause.kind == "appear" || clause.kind == "follow";
    // esmini lays out a position on a trajectory for neither of these.
    const bool may_be_on_path = clause.kind != "ttc" && clause.kind != "route";
    for (Clause& part : clause.parts)
        standardise(context, part, owner_of(context, clause, category, part, actor), is_pose, may_be_on_path);
}

double heading_near(const ExportContext& context, const Actor& actor, Vec2 point) {
    const Track* track = context.track(actor.id);
    if (!track) return actor.start.heading;
    return std::ranges::min(track->states, {},
                            [&](const ActorState& state) { return distance(state.position, point); })
        .heading;
}

double centre_ahead_in(const ExportContext& context, const Actor& actor) {
    return origin_behind(context, actor.id) + context.centre_of(actor.id).x;
}

Clause place_of(const ExportContext& context, const Actor& actor, const ActorState& state) {
    const Pose origin =
        state.pose() * Pose{{-centre_ahead_in(context, actor), -context.centre_of(actor.id).y}};
    return {"world",
            {{"x", measured(origin.position.x)},
             {"y", measured(origin.position.y)},
             {"z", measured(state.z)},
             {"heading", precise(origin.heading)}},
            {},
            "place"};
}

Clause start_place(const ExportContext& context, const Actor& actor, Clause place, const ActorState& state) {
    if (place.kind == "world" && place.fields.contains("ahead"))
        return without_ahead(context, place, state.pose() * Pose{-1 * context.centre_of(actor.id)}, &actor,
                             origin_behind(context, actor.id), true);
    standardise(context, place, actor.id, true, true);
    return place;
}

}  // namespace nearmiss::openscenario
