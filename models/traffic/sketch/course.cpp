#include "models/traffic/sketch/course.h"

#include "runtime/scenario/behaviour.h"

namespace nearmiss::traffic {
namespace {

Course course_along(Modality modality, const Sketch& sketch, const Actor& actor, double standstill) {
    Course course{modality, plan_of(sketch, actor)};
    course.stands = std::abs(actor.start.speed) <= standstill && course.plan.stations.back() <= standstill;
    return course;
}

}  // namespace

Course course_of(const Sketch& sketch, const Actor& actor) {
    Course course = course_along(Modality::sketch, sketch, actor, 0.05);
    for (int second = 1; second <= latent_width / 2; ++second) {
        const double s = course.plan.station_at(actor.first_frame + second * frames_per_second);
        const Vec2 local = inverse(actor.start.pose()) * course.plan.path.point_at(s);
        put(course.summary, (local.x - second * actor.start.speed) / (second * second),
            2 * local.y / (second * second));
    }
    return course;
}

Course course_of(const Latent& latent, const Motion& motion, const Actor& actor) {
    // A decoded standstill wanders by some centimetres.
    Course course = course_along(Modality::behaviour, laid_out(motion, actor.start.pose(), actor.first_frame),
                                 actor, 0.4);
    for (const float value : latent) put(course.summary, value);
    return course;
}

PathPlace place_on(const Course& course, const Body& body, const Limits& limits, double last_s) {
    return course.plan.path.locate(body.state.position, last_s,
                                   last_s + limits.creep + std::abs(body.state.speed));
}

Row features_of(const Course& course, PathPlace place, const Agent& agent, int frame) {
    constexpr double full_acceleration = 10;
    const SketchView view = view_of(course.plan, place, agent.body, agent.limits(), frame);
    Row row;
    put(row, std::min(agent.state().speed, 1.0));
    put_steering(row, agent, view.sideways);
    put_share(row, agent.body.effect.acceleration / full_acceleration);
    put_preview(row, view.forwards, full_acceleration);
    const double time = time_of(frame - course.plan.first_frame);
    put(row, time / 4, std::sin(time), std::cos(time));
    row.insert(row.end(), course.summary.begin(), course.summary.end());
    return row;
}

TokenPlan tracked_plan(const Course& course, PathPlace place, const Agent& agent, int frame) {
    return plan_by(agent.body, agent.limits(), [&](const Body& body, int frames_on) {
        if (frames_on > 0) place = place_on(course, body, agent.limits(), place.s);
        return view_of(course.plan, place, body, agent.limits(), frame + frames_on).tracked;
    });
}

}  // namespace nearmiss::traffic
