#pragma once

#include "models/traffic/behaviour/behaviour_vae.h"
#include "models/traffic/sketch/sketch_plan.h"
#include "models/traffic/view/features.h"

namespace nearmiss::traffic {

/// A sketch or a behaviour that an actor has begun.
struct Course {
    Modality modality = Modality::sketch;
    SketchPlan plan;
    Row summary;          ///< Waypoints as seen from the start, or the latent.
    bool stands = false;  ///< It is at rest, and told to stay so.
};

/// For an actor that begins it at its `first_frame`, in its `start` state.
Course course_of(const Sketch& sketch, const Actor& actor);
/// `motion` is what the latent decodes to.
Course course_of(const Latent& latent, const Motion& motion, const Actor& actor);

/// Where the body is on the course, given where it was a token ago.
PathPlace place_on(const Course& course, const Body& body, const Limits& limits, double last_s);

Row features_of(const Course& course, PathPlace place, const Agent& agent, int frame);

/// What the unlearned tracker would do.
TokenPlan tracked_plan(const Course& course, PathPlace place, const Agent& agent, int frame);

}  // namespace nearmiss::traffic
