#pragma once

#include <vector>

#include "models/traffic/learning/library.h"
#include "models/traffic/learning/logged_drive.h"
#include "models/traffic/view/observation.h"
#include "runtime/core/random.h"

namespace nearmiss::traffic {

/// A model in training. It is shown labelled rows, and answers with the token to drive for each.
using Pupil = std::function<std::vector<Token>(const Observations&)>;

/// What the rows of a rehearsal are told of their logged future.
enum class Telling { nothing, intents };

/// Draws labelled training rows from logs.
class Demonstrations {
public:
    /// `library` outlives this. `recorded_share` of the moments come from real traffic, if there is any.
    Demonstrations(const Library& library, double recorded_share);

    /// Single states. Half of them are pushed off the log and labelled with the way back, since a model that
    /// has seen only the log cannot recover from its own drift.
    Observations lesson(int rows, Random& random) const;

    /// Eight seconds in closed loop, in which the pupil drives the actors of a log.
    void rehearse(const Pupil& pupil, Telling telling, Random& random) const;

private:
    struct Instant {
        int recording = 0;
        int frame = 0;
    };

    Instant any_instant(Random& random) const;
    void add_rows(const Instant& instant, int rows, Random& random, Observations& lesson) const;

    const Library& library_;
    double recorded_share_;
    std::vector<std::vector<LoggedDrive>> drives_;  ///< By recording and actor.
    std::vector<Instant> recorded_;
    std::vector<Instant> simulated_;
};

/// Whether the actor is one to imitate, and has a second of its log left.
bool teaches(const Recording& recording, int actor, int frame);

/// Many maps give no limits or priorities, so the model has to drive without them too.
void hide_signs(std::vector<Agent>& agents, Random random);

}  // namespace nearmiss::traffic
