#include "plugins/OpenScenario/Source/story/standard_actions.h"

#include "plugins/OpenScenario/Source/appearance.h"
#include "plugins/OpenScenario/Source/story/standard_places.h"
#include "plugins/OpenScenario/Source/story/terms.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/grip.h"
#include "runtime/scenario/story/sentences.h"

namespace nearmiss::openscenario {
namespace {

using story::Category;

/// For a change by 1 in a time of 1.
struct Peaks {
    double speed = 1;
    double acceleration = 4;  ///< For a linear change, which has none, players take that of two parabolas.
};

Peaks peaks_of(std::string_view shape) {
    return shape == "sinusoidal" ? Peaks{pi / 2, pi * pi / 2} : shape == "cubic" ? Peaks{1.5, 6} : Peaks{};
}

bool has_factor_and_speed(const Clause& action) {
    const auto is_other_than = [&](const char* name, double usual) {
        return action.fields.contains(name) && story::number_in(action.fields.at(name)) != usual;
    };
    return action.fields.contains("other") && is_other_than("factor", 1) && is_other_than("speed", 0);
}

/// Before version 1.3 there is only the single clothoid, which says where it starts.
bool needs_clothoid_spline(const Clause& clause) {
    if (clause.kind != "clothoids") return std::ranges::any_of(clause.parts, needs_clothoid_spline);
    const Clause& first = clause.parts.front();
    return clause.parts.size() > 1 || first.parts.empty() ||
           story::number_in(story::field_of(first, Category::item, "turn")) != 0;
}

}  // namespace

bool moves_actor(const Clause& action) {
    return story::kind_of(action, Category::action).takes != story::Takes::nothing ||
           action.kind == "hand_back";
}

bool needs_track(const ExportContext& context, const Clause& action) {
    if (action.direction.index() > 0 || action.kind == "hand_back" || action.kind == "spin") return true;
    if (action.kind == "speed_profile") return context.minor < 2;
    return has_factor_and_speed(action) || (context.minor < 3 && needs_clothoid_spline(action));
}

std::vector<Clause> ActionRewriter::rewritten(Clause action, int frame) {
    const std::string kind = action.kind;
    if (kind == "unsupported" || (kind.ends_with("_trailer") && context_.minor < 3) ||
        ((kind == "lamp" || kind == "door") && context_.minor < first_minor_with_lamps) ||
        (kind == "set_light" && !context_.has_light(field(action, "light"))))
        return left_out(action);
    if (kind == "body" || kind == "go_straight" ||
        (action.parts.empty() && (kind == "route" || kind == "speed_profile")))
        return {};
    standardise_places(context_, action, Category::action, actor_.id);
    if (kind == "start_speed") action.kind = "speed";
    if (kind == "lamp") return lamp(std::move(action));
    // esmini aims at the edge of a tolerance, and a story at the place itself.
    if (kind == "synchronise" && !context_.is_ideal(actor_.id))
        action.fields["tolerance"] = action.fields["other_tolerance"] = "0.05";
    if (kind == "keep") return keep();
    if (kind == "lane_change") return {lane_change(std::move(action), frame)};
    if (kind == "lane_offset") return {lane_offset(std::move(action), frame)};
    if (kind == "keep_beside" || kind == "follow") forget_offset();
    has_moved_sideways_ |= kind == "keep_beside" || kind == "follow";
    return {std::move(action)};
}

std::string ActionRewriter::field(const Clause& action, std::string_view name) const {
    return std::string(story::field_of(action, Category::action, name));
}

std::vector<Clause> ActionRewriter::left_out(const Clause& action) {
    context_.lose(fmt::format(phrase("the action \"{}\" is left out of the file"),
                              story::sentence_of(action, Category::action, context_.values)));
    return {};
}

/// One indicator switches the other off, and in a file each lamp stands alone.
std::vector<Clause> ActionRewriter::lamp(Clause action) {
    action.fields.erase("time");
    const std::string own = context_.text(action, Category::action, "lamp");
    std::vector<Clause> actions;
    if (own != "brake lights" && context_.text(action, Category::action, "state") == "on" &&
        !context_.is_ideal(actor_.id)) {
        for (const std::string& other : indicators_) {
            if (other != own) actions.push_back({"lamp", {{"lamp", other}, {"state", "off"}}});
        }
        indicators_.insert(own);
    }
    actions.push_back(std::move(action));
    return actions;
}

/// An action ends when another takes its place.
std::vector<Clause> ActionRewriter::keep() {
    std::vector<Clause> actions{{"speed", {{"other", actor_.id}}}};
    if (has_moved_sideways_)
        actions.push_back({"lane_offset", {{"by", "0"}, {"other", actor_.id}, {"shape", "step"}}});
    forget_offset();
    return actions;
}

std::string ActionRewriter::to_road(const std::string& offset, int frame) const {
    const auto here = context_.travel_of(context_.state_at(actor_, frame).pose());
    return context_.is_ideal(actor_.id) || !here || here->along ? offset : times(offset, "-1");
}

Clause ActionRewriter::lane_change(Clause action, int frame) {
    has_moved_sideways_ = true;
    offset_ = field(action, "offset");
    if (context_.is_ideal(actor_.id)) forget_offset();
    if (action.fields.contains("offset")) action.fields["offset"] = to_road(field(action, "offset"), frame);
    return action;
}

/// OpenSCENARIO gives the pace of a move within the lane only as its highest lateral acceleration.
Clause ActionRewriter::lane_offset(Clause action, int frame) {
    has_moved_sideways_ = true;
    const ActorState state = context_.state_at(actor_, frame);
    const auto here = context_.travel_of(state.pose());
    const std::string from =
        offset_.value_or(measured(here ? (here->along ? 1 : -1) * here->place.offset : 0));
    std::string change = field(action, "by");
    if (change.empty() && action.fields.contains("other")) {
        const Vec2 other = context_.state_at(context_.actor(field(action, "other")), frame).position;
        change = plus(field(action, "offset"), measured((inverse(state.pose()) * other).y));
    } else if (change.empty()) {
        const bool is_mirrored = context_.is_ideal(actor_.id) && here && !here->along;
        change = minus(times(field(action, "offset"), is_mirrored ? "-1" : "1"), from);
        action.fields["offset"] = to_road(field(action, "offset"), frame);
    }
    offset_ = plus(from, change);

    const Peaks peaks = peaks_of(context_.text(action, Category::action, "shape"));
    const std::string metres = magnitude_of(change), time = field(action, "time"),
                      rate = field(action, "rate"), way = field(action, "distance");
    const std::string seconds = !time.empty()   ? time
                                : !way.empty()  ? over(way, measured(std::max(std::abs(state.speed), 0.1)))
                                : !rate.empty() ? over(times(metres, precise(peaks.speed)), rate)
                                                : "0";
    for (const char* name : {"time", "rate", "distance"}) action.fields.erase(name);
    if (context_.number(change) != 0 && (rate.empty() || context_.number(rate) != 0) &&
        context_.number(seconds) > 0) {
        action.fields["max_acceleration"] =
            over(times(metres, precise(peaks.acceleration)), times(seconds, seconds));
    } else if (!context_.is_ideal(actor_.id)) {
        action.fields.emplace("max_acceleration",
                              measured(traction_for(grip_of(context_.scenario.conditions.surface))));
    }
    return action;
}

}  // namespace nearmiss::openscenario
