#pragma once

#include "plugins/ScenarioControl/Source/event/furnishing.h"
#include "plugins/ScenarioControl/Source/event/staging.h"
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
    /// The base's story, without the events of the others.
    Story staying_story() const;

    /// Gives the actors of an event that was laid out anew the sizes and the directions that the user had
    /// given them. Throws an `Error` if a direction no longer fits.
    void keep_hand_edits(Staged& event) const;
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

    const Reading& reading_;
    const Scenario* open_;
    const Scenario* origin_;  ///< The scenario that is edited, or else the map.
    Request earlier_;
    const Scenario* base_;
    bool may_replace_road_ = false;
};

}  // namespace nearmiss::scene
