#include "runtime/app/road_edit/story_places.h"

#include "runtime/road/reference_line.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/scenario/story/recorded_path.h"
#include "runtime/story/starts.h"

namespace nearmiss::road_edit {
namespace {

using story::Category;

class StoryMover {
public:
    StoryMover(const Scenario& before, const LaneFollower& follower)
        : before_(before), follower_(follower), values_(story::values_of(before.story)) {}

    Story moved() const {
        Story story = before_.story;
        for (Event& event : story.events) {
            for (Clause& action : event.actions) {
                if (action.kind == "lane_change" && action.fields.contains("lane"))
                    move_target_lane(event, action);
            }
        }
        story::for_each_clause(story, [&](Clause& clause, const story::KindInfo& kind) {
            if (auto* sketch = std::get_if<Sketch>(&clause.direction)) move(*sketch);
            if (kind.category == Category::path && clause.kind == "recorded") move_recorded(clause);
            if (kind.category != Category::place) return;
            if (clause.kind == "world") move_in_world(clause);
            if (clause.kind == "lane" || clause.kind == "road") move_on_road(clause);
            if (clause.kind == "on_route" && clause.fields.contains("lane")) move_on_route(clause);
        });
        return story;
    }

private:
    std::string text(const Clause& clause, const char* field) const {
        const auto found = clause.fields.find(field);
        return found == clause.fields.end() ? "" : story::resolved(found->second, values_);
    }

    double number(const Clause& clause, const char* field) const {
        return story::number_in(text(clause, field)).value_or(0);
    }

    void set(Clause& clause, const char* field, double value) const {
        constexpr double unnoticed = 1e-6;
        const double difference = value - number(clause, field);
        if (std::abs(difference) < unnoticed) return;
        std::string& own = clause.fields[field];
        own = !own.starts_with('$')
                  ? story::text_of(value)
                  : story::substituted(fmt::format("${{$own {} {}}}", difference < 0 ? '-' : '+',
                                                   story::text_of(std::abs(difference))),
                                       "own", own);
    }

    std::optional<Pose> pose_of(const Clause& place) const {
        try {
            return story::pose_of_place(before_, place);
        } catch (const Error&) {
            // It was nowhere before the edit either, which the story's own notes say.
            return std::nullopt;
        }
    }

    /// A junction's lanes overlap, and each moves in its own way. So a point there is moved as those before
    /// and after the junction are, in proportion.
    void move(Sketch& sketch) const {
        const std::vector<Vec2> old = sketch.points;
        std::vector<double> stations;
        std::map<double, Vec2> shifts;
        for (std::size_t i = 0; i < old.size(); ++i) {
            stations.push_back(i == 0 ? 0 : stations.back() + distance(old[i - 1], old[i]));
            const Pose pose{old[i],
                            heading_of(old[std::min(i + 1, old.size() - 1)] - old[i == 0 ? 0 : i - 1])};
            const auto place = follower_.old_roads().locate(pose, {}, {});
            if (i > 0 && place && !before_.road.roads[place->road].junction.empty()) continue;
            const auto followed = follower_.follow(pose);
            shifts[stations.back()] = followed ? followed->change * old[i] - old[i] : Vec2{};
        }
        for (std::size_t i = 0; i < old.size(); ++i) {
            const auto next = shifts.upper_bound(stations[i]), last = std::prev(next);
            const Vec2 shift = next == shifts.end()
                                   ? last->second
                                   : lerp(last->second, next->second,
                                          (stations[i] - last->first) / (next->first - last->first));
            sketch.points[i] = old[i] + shift;
        }
    }

    void move_recorded(Clause& path) const {
        std::vector<story::RecordedPoint> points = story::points_of(path);
        bool is_moved = false;
        for (story::RecordedPoint& point : points) {
            const auto followed = follower_.follow(Pose{point.position, point.heading.value_or(0)}, point.z);
            if (!followed) continue;
            is_moved = true;
            point.position = followed->change * point.position;
            if (point.heading) point.heading = wrap_angle(*point.heading + followed->change.heading);
            if (point.z) *point.z += followed->rise;
        }
        if (is_moved) path.fields["points"] = story::field_of_points(points);
    }

    void move_in_world(Clause& place) const {
        const Pose old{{number(place, "x"), number(place, "y")}, number(place, "heading")};
        const auto followed = follower_.follow(old);
        if (!followed) return;
        const Vec2 position = followed->change * old.position;
        set(place, "x", position.x);
        set(place, "y", position.y);
        if (place.fields.contains("z")) set(place, "z", number(place, "z") + followed->rise);
        turn(place, followed->change.heading);
    }

    void turn(Clause& place, double angle) const {
        if (place.fields.contains("heading") && text(place, "heading_is_relative") != "true")
            set(place, "heading", number(place, "heading") + angle);
    }

    void move_on_road(Clause& place) const {
        const story::Roads& roads = follower_.old_roads();
        const std::string id = text(place, "road");
        const auto road = follower_.has_changed(id) ? roads.named(id) : std::nullopt;
        if (!road) return;
        const double s = std::clamp(number(place, "s"), 0.0, roads.length(*road));
        const story::RoadPlace old =
            place.kind == "road" ? roads.at(*road, s, number(place, "t"))
                                 : story::RoadPlace{*road, s, static_cast<int>(number(place, "lane"))};
        const auto followed = follower_.follow(old);
        if (!followed || followed->is_reversed)
            return free_from_road(place, followed ? followed->change : Pose());
        if (followed->road->id != id) place.fields["road"] = followed->road->id;
        set(place, "s", number(place, "s") + followed->s - s);
        turn(place, followed->change.heading);
        if (place.kind == "lane") return set(place, "lane", followed->lane);
        const Vec2 point = followed->change * roads.pose_of(old).position;
        set(place, "t", (inverse(pose_at(*followed->road, followed->s)) * point).y);
    }

    void free_from_road(Clause& place, const Pose& change) const {
        const std::optional<Pose> old = pose_of(place);
        if (!old) return;
        const Pose pose = change * *old;
        std::erase_if(place.fields,
                      [](const auto& field) { return field.first != "time" && field.first != "weight"; });
        place.kind = "world";
        place.fields.insert({{"x", story::text_of(pose.position.x)},
                             {"y", story::text_of(pose.position.y)},
                             {"heading", story::text_of(pose.heading)}});
    }

    /// A clause that names a lane of whichever road is at `pose`.
    void renumber(Clause& clause, const Pose& pose) const {
        std::optional<story::RoadPlace> place = follower_.locate(pose);
        if (!place) return;
        place->lane = static_cast<int>(number(clause, "lane"));
        if (const auto followed = follower_.follow(*place)) set(clause, "lane", followed->lane);
    }

    void move_on_route(Clause& place) const {
        if (const auto pose = pose_of(place)) renumber(place, *pose);
    }

    /// The lane is one of the road where the actor was when the event began, or else where it starts.
    void move_target_lane(const Event& event, Clause& action) const {
        if (event.actors.empty()) return;
        const std::string id = story::resolved_name(event.actors.front(), values_);
        const auto actor = std::ranges::find(before_.actors, id, &Actor::id);
        if (actor == before_.actors.end()) return;
        const ActorState* state = nullptr;
        if (!before_.rollouts.empty()) {
            const Rollout& rollout = before_.rollouts.back();
            const auto record = std::ranges::find(rollout.events, event.name, &EventRecord::name);
            if (record != rollout.events.end() && !record->starts.empty() && rollout.find_track(id))
                state = rollout.find_track(id)->at(record->starts.front());
        }
        renumber(action, (state ? *state : actor->start).pose());
    }

    const Scenario& before_;
    const LaneFollower& follower_;
    story::Values values_;
};

}  // namespace

Story story_after_edit(const Scenario& before, const LaneFollower& follower) {
    return StoryMover(before, follower).moved();
}

}  // namespace nearmiss::road_edit
