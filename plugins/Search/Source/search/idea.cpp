#include "plugins/Search/Source/search/idea.h"

#include "runtime/lanes/onward.h"
#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/rear_axle.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::search {
namespace {

constexpr int sketch_stride = 5;

struct Powers {
    double braking = 0;
    double acceleration = 0;
    double extra_speed = 0;
    double widest_swerve = 0;
    double lateral_speed = 0;
};

/// Well within what tyres and legs allow.
Powers powers_of(ActorType type) {
    if (!is_vehicle(type)) return {2.5, 2, 1.2, 8, 2.8};
    if (type == ActorType::bicycle) return {4, 1.5, 3, 4, 1.8};
    return type == ActorType::truck || type == ActorType::bus ? Powers{6, 1.5, 10, 4, 1.8}
                                                              : Powers{8, 3.5, 14, 4, 2.5};
}

}  // namespace

Idea::Idea(const Actor& actor, const Track& calm, std::shared_ptr<const Polyline> way, int side,
           int frame_count)
    : actor_(&actor), calm_(&calm), frame_count_(frame_count), way_(std::move(way)), side_(side) {}

Idea::Idea(const Actor& actor, const Track& calm, std::vector<Behaviour> behaviours, int frame_count)
    : actor_(&actor), calm_(&calm), frame_count_(frame_count), behaviours_(std::move(behaviours)) {}

int Idea::start_of(const Genes& genes) const {
    const double share = side_ == 0 ? genes[0] : std::min(genes[0], genes[3]);
    return std::clamp(static_cast<int>(0.7 * share * frame_count_), calm_->first_frame,
                      std::max(calm_->first_frame, calm_->end_frame() - 12));
}

Behaviour Idea::behaviour_for(const Genes& genes) const {
    Behaviour behaviour = behaviours_[static_cast<std::size_t>(std::min(genes[1], 0.999) *
                                                               static_cast<double>(behaviours_.size()))];
    const std::vector<Vec2> own = motion_of(*calm_, start_of(genes));
    for (std::size_t i = 0; i < own.size(); ++i)
        behaviour.points[i] = lerp(own[i], behaviour.points[i], 0.5 + 0.7 * genes[2]);
    return behaviour;
}

Track Idea::intended(const Genes& genes) const {
    const int start = start_of(genes);
    Track track{actor_->id, "", start, {*calm_->at(start)}};
    const auto go_to = [&](Vec2 place) {
        const ActorState last = track.states.back();
        const Vec2 step = place - last.position;
        track.states.push_back(
            {place, last.z, norm(step) > 0.02 ? heading_of(step) : last.heading, norm(step) / frame_seconds});
    };
    if (!way_) {
        const std::vector<Vec2> points =
            laid_out(behaviour_for(genes).points, track.states.front().pose(), start).points;
        for (int step = 1; step < behaviour_frames && start + step < frame_count_; ++step)
            go_to(lerp(points[step / behaviour_stride], points[step / behaviour_stride + 1],
                       static_cast<double>(step % behaviour_stride) / behaviour_stride));
        return track;
    }
    const Powers powers = powers_of(actor_->type);
    const double rate = (2 * genes[1] - 1) * (genes[1] < 0.5 ? powers.braking : powers.acceleration),
                 swerve = genes[4] * powers.widest_swerve;
    const double changes_at = 0.7 * genes[0] * frame_count_,
                 changes_until = changes_at + (0.5 + 6 * genes[2]) * frames_per_second;
    const double top_speed =
        std::ranges::max(calm_->states, {}, &ActorState::speed).speed + powers.extra_speed;
    const Projection on = way_->project(track.states.front().position);
    double s = on.s, speed = std::max(track.states.front().speed, 0.0), swerved = 0;
    for (int frame = start + 1; frame < frame_count_; ++frame) {
        if (frame <= changes_at)
            speed = std::max(calm_->continued_to(frame).speed, 0.0);
        else if (frame <= changes_until)
            speed = std::clamp(speed + rate * frame_seconds, 0.0, top_speed);
        s += speed * frame_seconds;
        // What has wheels moves sideways only as it moves on.
        const double lateral = std::min((0.4 + 0.6 * genes[5]) * powers.lateral_speed,
                                        !is_vehicle(actor_->type) ? HUGE_VAL : 0.35 * speed);
        if (side_ != 0 && frame > 0.7 * genes[3] * frame_count_)
            swerved =
                std::min(swerved + std::min(lateral * frame_seconds / (pi / 2 * swerve + 0.01), 0.07), 1.0);
        go_to(smooth_pose_at(*way_, s) *
              Vec2{0, on.offset + side_ * swerve * (1 - std::cos(pi * swerved)) / 2});
    }
    return track;
}

double Idea::effort_of(const Track& intended, int frame) const {
    const auto departure = [&](int at) {
        return intended.continued_to(at).position - calm_->continued_to(at).position;
    };
    double sum = 0;
    for (int at = intended.first_frame + sketch_stride; at <= frame; at += sketch_stride)
        sum +=
            std::pow(norm(departure(at + sketch_stride) + departure(at - sketch_stride) - 2 * departure(at)) /
                         std::pow(time_of(sketch_stride), 2),
                     2);
    return std::sqrt(sum * sketch_stride / frame_count_);
}

Story Idea::directed(Story story, const Genes& genes, int until) const {
    const Actor& actor = *actor_;
    const int start = start_of(genes);
    // One who was directed already has to get there as it did.
    const int first = is_directed(story, actor.id) ? actor.first_frame : start;
    const auto with = [&](Direction direction) {
        direct(story, actor.id, std::move(direction), first > actor.first_frame ? first : 0);
        return story;
    };
    if (!way_) return with(behaviour_for(genes));
    Track track = intended(genes);
    if (std::ranges::count(directions_of(story, actor.id), true,
                           [](const DirectionRef& each) {
                               return !std::holds_alternative<Manoeuvre>(*each.direction);
                           }) == 0 &&
        is_directed(story, actor.id)) {
        turn_about_rear_axle(track.states, rear_axle_of(actor.type, actor.size));
        // What was exact stays so: no adapter could follow every imported motion.
        std::vector<ActorState> states = calm_->between(actor.first_frame, start - 1).states;
        std::ranges::copy(track.between(start, std::max(until, start + 1)).states,
                          std::back_inserter(states));
        return with(manoeuvre_of(std::move(states)));
    }
    Sketch sketch;
    for (int frame = first; frame < frame_count_ && (frame <= until || sketch.points.size() < 2);
         frame += sketch_stride) {
        sketch.points.push_back((frame < start ? *calm_ : track).continued_to(frame).position);
        sketch.times.push_back(time_of(frame));
    }
    return with(std::move(sketch));
}

}  // namespace nearmiss::search
