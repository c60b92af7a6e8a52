#pragma once

#include <memory>
#include <set>

#include "plugins/OpenScenario/Source/story/clause_writer.h"
#include "runtime/lanes/road_map.h"
#include "runtime/scenario/scenario.h"
#include "runtime/scenario/story/vocabulary.h"
#include "runtime/story/roads.h"

namespace nearmiss::openscenario {

/// The `FileOrigin::key` of an event that the export adds.
inline constexpr std::string_view added_event_key = "export";

/// What the steps of `standard_story` share.
class ExportContext {
public:
    ExportContext(const Scenario& exported, int file_minor, bool has_free_ego,
                  std::optional<Names> file_lights);

    const Actor& actor(const std::string& id) const { return *actors_.at(id); }
    /// Null for an actor that never appears.
    const Track* track(const std::string& id) const;
    /// Where the rollout has it, or as near to that frame as it is present.
    ActorState state_at(const Actor& actor, int frame) const;
    /// Null if the rollout does not have it begin.
    const EventRecord* record(const std::string& event) const;
    /// Its body is of the model "openscenario", so its clauses mean what the standard's elements do.
    bool is_ideal(const std::string& id) const { return ideal_.contains(id); }
    /// Of its box, from its reference point in the story.
    Vec2 centre_of(const std::string& id) const;
    bool is_free(const std::string& id) const { return is_test && id == ego_id; }
    bool has_light(const std::string& id) const { return !lights || lights->contains(id); }

    /// A field's present value.
    std::string text(const Clause& clause, story::Category category, std::string_view field) const;
    double number(std::string_view field) const;

    /// The lane that a pose lies in, and which way along it the pose faces. Nothing without roads.
    std::optional<story::Roads::Travel> travel_of(const Pose& pose) const;
    /// With the heading of the travel.
    Pose pose_of(const story::Roads::Travel& travel) const;
    /// Whether an actor that is told nothing but its speed follows its lane from there, or goes straight on.
    bool follows_lane(const Actor& actor, const ActorState& state) const;

    /// An optional event, named `wanted` or as near to that as is free.
    Event added_event(const std::string& wanted, std::vector<std::string> actors, Trigger trigger,
                      std::vector<Clause> actions);
    std::string free_name(const std::string& wanted);
    /// Notes what the file cannot say, once.
    void lose(std::string sentence);

    const Scenario& scenario;
    const Rollout rollout;
    const story::Values values;
    const std::shared_ptr<const story::Roads> roads;
    const std::shared_ptr<const RoadMap> map;
    const int minor;
    const bool is_test;
    const std::optional<Names> lights;  ///< Those that a player can switch. Unset if any may be named.
    /// By id: how far the entity's origin in the file lies behind the reference point of the story.
    std::map<std::string, double> origin_behind;
    std::vector<std::string> losses;
    /// By the event's name, the triggers that are written otherwise and would mean the same in the file.
    std::map<std::string, Trigger> given_triggers;

private:
    std::map<std::string, const Actor*> actors_;
    std::map<std::string, const Track*> tracks_;
    std::map<std::string, const EventRecord*> records_;
    std::set<std::string> ideal_;
    std::map<std::string, Vec2> centres_;
    std::set<std::string> names_;
};

/// A condition on the state of an event.
Clause event_state(const std::string& event, std::string_view state, const std::string& delay = "0");
/// It holds from that frame on.
Clause time_reaches(int frame);
/// It holds after the first frame. In that one, esmini takes everybody's velocity for 0.
Clause after_first_frame(const std::string& delay = "0");
/// An action that does nothing, or a condition that never holds.
Clause no_effect();

}  // namespace nearmiss::openscenario
