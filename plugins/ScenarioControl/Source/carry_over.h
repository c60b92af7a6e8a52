#pragma once

#include "plugins/Events/Source/furnishing.h"
#include "plugins/Events/Source/merging.h"
#include "plugins/ScenarioControl/Source/reading.h"

namespace nearmiss::scene {

/// What a new scenario keeps of the one that it follows up, or of a map. The reading must outlive it.
class CarryOver {
public:
    /// `furnishing` is what the new road would need. A change that the road cannot take goes to `not_done`.
    CarryOver(const SceneRequest& order, const Reading& reading, const Furnishing& furnishing,
              std::vector<std::string>& not_done);

    /// The request that a follow-up changes.
    const Request& earlier() const { return earlier_; }
    /// The fields of the scene that are new, so that weather that was set by hand can stay.
    Fields changed_scene() const;
    Conditions conditions() const { return origin_ ? origin_->conditions : Conditions(); }

    /// Whose road is kept, if any is.
    const Scenario* base() const { return base_; }
    /// Only a generated road may be replaced, and only if the user has locked and directed nobody on it.
    bool may_replace_road() const { return may_replace_road_; }
    void replace_road() { base_ = nullptr; }

    /// Whether it happens at the centre of a generated road again.
    bool keeps_place() const;
    bool keeps_traffic() const;
    /// Whether there is an event that has to be laid out anew.
    bool restages() const;
    /// The base's actors that stay as they are.
    std::vector<Actor> staying() const;
    /// Those of the base whom its story names. They are never taken out of an event's way.
    const std::set<std::string>& in_story() const { return in_story_; }
    /// Whether only numbers of the event change. The road and all other actors then stay.
    bool only_varies() const { return only_varies_; }
    /// By part, the actors whose ids, types and sizes the new layout keeps.
    std::vector<std::vector<Actor>> earlier_cast() const;

    /// Adds the story to a scenario that has its actors: that of `event`, which may be null, with the user's
    /// part of the earlier one. Throws an `Error` if a direction no longer fits.
    void add_story(Scenario& scenario, const Staged* event, std::vector<std::string>& not_done) const;
    /// Adds the conditions, the plugins' data, the notes, the recordings and the photo to a scenario that has
    /// its actors.
    void add_rest(Scenario& scenario) const;
    /// Adds to the event's account what it takes out of the kept traffic, which was `before` and is `after`.
    void name_losses(const std::vector<Actor>& before, const std::vector<Actor>& after, Staged& event) const;
    /// Words that were not understood stay so for as long as they are in the prompt.
    void add_not_understood(std::vector<std::string>& not_done) const;

private:
    /// By a sketch, a sentence or a behaviour, or by a manoeuvre that is not the event's.
    bool is_directed_by_user(const Actor& actor) const;
    /// The earlier part that this one of the new request goes on from. Null if it is new.
    const Part* earlier_part(std::size_t index) const;
    std::vector<Successor> successors_in(const Staged& event) const;

    const Reading& reading_;
    const Scenario* open_;
    const Scenario* origin_;  ///< The scenario that is edited, or else the map.
    Request earlier_;
    const Scenario* base_;
    std::set<std::string> in_story_;
    bool may_replace_road_ = false;
    bool only_varies_ = false;
};

}  // namespace nearmiss::scene
