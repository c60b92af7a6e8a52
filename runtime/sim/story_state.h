#pragma once

#include "runtime/sim/batch.h"
#include "runtime/story/player.h"

namespace nearmiss {

/// What `Frame::story` holds.
struct StoryState {
    struct OfRun {
        std::optional<story::Player> player;  ///< Unset if there is nothing to play.
        std::optional<int> last_frame;        ///< Set once the run is over.
        // Its part of the frame's. They are kept here so that a step allocates nothing.
        std::vector<Dictated> dictated;
        std::vector<Order> orders;
    };

    struct OfSlot {
        std::optional<int> first_frame;          ///< Set once it has appeared.
        std::shared_ptr<const Track> manoeuvre;  ///< The one that it plays, laid out.
        bool lacked_grip = false;                ///< For a manoeuvre.
        bool is_as_written = false;        ///< In this step, a recording or an opened storyboard moves it.
        int exact_frames = 0;              ///< For how many frames from its first the story has moved it.
        std::string driver_before_impact;  ///< Empty until it has had one.
        std::vector<LampChange> lamps;
    };

    std::vector<OfRun> runs;
    std::vector<OfSlot> slots;
};

inline const StoryState& story_state_of(const Frame& frame) {
    return std::any_cast<const StoryState&>(frame.story);
}

inline StoryState& story_state_of(Frame& frame) {
    return std::any_cast<StoryState&>(frame.story);
}

}  // namespace nearmiss
