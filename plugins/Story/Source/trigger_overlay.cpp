#include "plugins/Story/Source/trigger_overlay.h"

#include "editor/document/story_edits.h"
#include "editor/widgets/event_marks.h"
#include "editor/widgets/wording.h"
#include "plugins/Story/Source/words.h"
#include "runtime/core/error.h"
#include "runtime/story/roads.h"
#include "runtime/story/starts.h"

namespace nearmiss::editor {
namespace {

using story::Category;

/// More would hide the traffic. The selected event and those of the selected actor come first.
constexpr std::size_t most_events_drawn = 6;

/// All points that are `metres` from the box.
std::vector<Vec2> outline_around(const Box& box, double metres) {
    constexpr int steps_in_corner = 16;
    std::vector<Vec2> points;
    for (int corner = 0; const Vec2 side : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
        const Vec2 tip{side.x * box.length / 2, side.y * box.width / 2};
        for (int step = 0; step <= steps_in_corner; ++step)
            points.push_back(box.centre *
                             (tip + metres * direction_of(pi / 2 * (corner + 1.0 * step / steps_in_corner))));
        ++corner;
    }
    return points;
}

/// Draws the clauses of one event, in one colour.
class ClausePainter {
public:
    ClausePainter(Canvas& canvas, const Snapshot& snapshot, std::span<const Figure> figures,
                  TriggerOverlay::Derived& derived, Colour colour, std::optional<int> start)
        : canvas_(canvas),
          snapshot_(snapshot),
          figures_(figures),
          derived_(derived),
          colour_(colour),
          start_(start) {}

    void draw(const Trigger& trigger) const {
        for (const std::vector<Clause>& conditions : trigger) {
            for (const Clause& condition : conditions) draw(condition, Category::condition);
        }
    }

    void draw(const Clause& clause, Category category) const {
        std::optional<Box> target =
            box_of_actor(story::field_of(clause, category, "other"), clause, category);
        for (const Clause& part : clause.parts) {
            const bool is_place =
                story::kind_of(clause, category).part(part.role)->category == Category::place;
            if (const std::optional<Vec2> point = is_place ? point_of(part) : std::nullopt) {
                canvas_.dot(*point, 4, colour_, {palette::ink});
                if (clause.kind == "reach") draw_zone(Box{{*point}}, clause, category, "tolerance");
                if (!target) target = Box{{*point}};
            }
        }
        if (category != Category::condition || !target) return;
        for (const std::string& id : story::ids_in(story::field_of(clause, category, "actor"))) {
            if (const std::optional<Box> own = box_of_actor(id, clause, category))
                draw_measure(clause, *own, *target);
        }
    }

private:
    double number(const Clause& clause, Category category, std::string_view field) const {
        return story::number_in(story::resolved(story::field_of(clause, category, field), derived_.values))
            .value_or(0);
    }

    std::string word(const Clause& condition, std::string_view field) const {
        return story::resolved(story::field_of(condition, Category::condition, field), derived_.values);
    }

    /// Without a size, at its reference point, if the clause measures between those.
    std::optional<Box> box_of_actor(std::string_view name, const Clause& clause, Category category) const {
        const std::string id =
            value_text({{.type = story::FieldType::actor}, std::string(name)}, derived_.values).toStdString();
        const auto figure =
            std::ranges::find(figures_, id, [](const Figure& each) { return each.actor->id; });
        if (figure == figures_.end()) return std::nullopt;
        if (category != Category::condition || word(clause, "between") != "reference points")
            return box_of(figure->actor->size, figure->state);
        const auto offset = [&](std::string_view field) {
            const std::string text = start_text_of(snapshot_.scenario.story, id, {"body", field});
            return -story::number_in(story::resolved(text, derived_.values)).value_or(0);
        };
        return Box{figure->state.pose() * Pose{{offset("centre_x"), offset("centre_y")}}};
    }

    /// One that is relative to an actor is shown as it was when the event began.
    std::optional<Vec2> point_of(const Clause& place) const {
        const auto [known, is_new] = derived_.places.try_emplace(&place);
        try {
            if (is_new) known->second = story::pose_of_place(snapshot_.scenario, place, start_).position;
        } catch (const Error&) {
            // The event's own record says what is wrong with it.
            return std::nullopt;
        }
        return known->second;
    }

    void label(Vec2 foot, const Clause& clause, Category category, std::string_view field,
               const QString& before = {}) const {
        canvas_.label(foot,
                      (before + value_text(field_in(clause, category, field), derived_.values)).toStdString(),
                      colour_);
    }

    void draw_zone(const Box& box, const Clause& clause, Category category, std::string_view field) const {
        const double metres = std::max(number(clause, category, field), 0.0);
        canvas_.polygon(outline_around(box, metres), colour_.faded(0.06), {colour_, 1.5});
        // Beside the road, where the actor that comes does not cover it, and in sight.
        const double aside = std::min(metres, 40 / canvas_.view().scale);
        label(box.centre *
                  Vec2{-box.length / 2 - std::sqrt(metres * metres - aside * aside), box.width / 2 + aside},
              clause, category, field);
    }

    /// `metres` ahead of the pose: along its lane, or else straight on.
    Pose ahead_of(const Pose& pose, double metres, bool by_road) const {
        const auto roads = by_road ? story::roads_of(snapshot_.scenario.road) : nullptr;
        const std::optional<story::RoadPlace> place = roads ? roads->locate(pose) : std::nullopt;
        if (!place) return pose * Pose{{metres, 0}};
        const bool along = std::cos(roads->pose_of(*place).heading - pose.heading) * metres >= 0;
        return roads->pose_of(roads->travel({*place, along}, std::abs(metres), {}).place);
    }

    void draw_gate(const Pose& middle, const Clause& condition) const {
        constexpr double half_length = 5;
        canvas_.line(std::array{middle * Vec2{0, -half_length}, middle * Vec2{0, half_length}},
                     {colour_, 2.5});
        label(middle * Vec2{0, half_length}, condition, Category::condition, "value");
    }

    /// The condition holds when the one box reaches what is drawn around the other.
    void draw_measure(const Clause& condition, const Box& own, const Box& target) const {
        const std::string direction = word(condition, "direction");
        const Vec2 seen = inverse(own.centre) * target.centre.position;
        const double value = number(condition, Category::condition, "value");
        canvas_.line(std::array{own.centre.position, target.centre.position}, {colour_.faded(0.5)});
        if (condition.kind == "distance" && direction == "straight") {
            draw_zone(target, condition, Category::condition, "value");
        } else if (condition.kind == "distance" && direction == "longitudinal") {
            const std::string where = word(condition, "where");
            const double side = where == "behind" || (where == "anywhere" && seen.x < 0) ? -1 : 1;
            draw_gate(
                ahead_of(own.centre, side * (own.length / 2 + value), word(condition, "along") != "heading"),
                condition);
        } else if (condition.kind == "distance") {
            draw_gate(own.centre * Pose{{0, std::copysign(own.width / 2 + value, seen.y)}, -pi / 2},
                      condition);
        } else if (condition.kind == "headway" || condition.kind == "ttc") {
            label(lerp(own.centre.position, target.centre.position, 0.5), condition, Category::condition,
                  "value", text_of(condition.kind == "ttc" ? Metric::ttc : Metric::headway) + ' ');
        }
    }

    Canvas& canvas_;
    const Snapshot& snapshot_;
    std::span<const Figure> figures_;
    TriggerOverlay::Derived& derived_;
    Colour colour_;
    std::optional<int> start_;
};

/// Where its actors were as it began.
void draw_start(Canvas& canvas, const Rollout& rollout, const Event& event, int start, Colour colour,
                bool is_named) {
    for (const std::string& id : event.actors) {
        const Track* track = rollout.find_track(id);
        const ActorState* state = track ? track->at(start) : nullptr;
        if (!state) continue;
        const double pixel = 1 / canvas.view().scale;
        const auto at = [&](double x, double y) { return state->position + pixel * Vec2{x, y}; };
        canvas.line(std::array{at(0, 0), at(0, -22)}, {colour, 1.5});
        canvas.polygon(std::array{at(0, -13), at(9, -17.5), at(0, -22)}, colour);
        if (is_named) canvas.label(at(0, -44), event.name, colour);
    }
}

}  // namespace

void TriggerOverlay::paint(Canvas& canvas, const Session& session, std::span<const Figure> figures) const {
    const Snapshot& snapshot = session.snapshot();
    const Story& story = snapshot.scenario.story;
    if (derived_.snapshot.lock() != session.document().snapshot())
        derived_ = {session.document().snapshot(), story::values_of(story),
                    records_by_name(snapshot.rollout)};
    const std::string selected_actor = session.selected_id();
    std::vector<std::pair<int, const Event*>> ranked;
    for (const Event& event : story.events) {
        const int rank = event.name == session.selected_event()                 ? 0
                         : std::ranges::count(event.actors, selected_actor) > 0 ? 1
                                                                                : 2;
        if (rank == 0 || !event.trigger.empty()) ranked.emplace_back(rank, &event);
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), most_events_drawn));
    for (const auto& [rank, event] : ranked) {
        const auto record = derived_.records.find(event->name);
        const bool begins = record != derived_.records.end() && !record->second->starts.empty();
        const std::optional<int> start =
            begins ? std::optional(record->second->starts.front()) : std::nullopt;
        const bool has_fired = start && session.playback().frame() > *start;
        const Colour colour = rank == 0 ? event_colour : event_colour.faded(0.65);
        const ClausePainter painter(canvas, snapshot, figures, derived_,
                                    has_fired ? colour.faded(0.4) : colour, start);
        if (rank == 0 || !has_fired) painter.draw(event->trigger);
        for (const Clause& action : event->actions) painter.draw(action, Category::action);
        if (start) draw_start(canvas, snapshot.rollout, *event, *start, colour, rank < 2);
    }
    const ClausePainter painter(canvas, snapshot, figures, derived_, palette::text.faded(0.6), std::nullopt);
    painter.draw(story.stop);
    for (const Clause& criterion : story.criteria) painter.draw(criterion, Category::criterion);
}

}  // namespace nearmiss::editor
