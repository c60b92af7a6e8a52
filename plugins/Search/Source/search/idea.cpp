#include "plugins/Search/Source/search/idea.h"

#include "runtime/scenario/behaviour.h"
#include "runtime/scenario/manoeuvre.h"
#include "runtime/scenario/story/directions.h"
#include "runtime/scenario/story/editing.h"
#include "runtime/sim/play_alone.h"

namespace nearmiss::search {
namespace {

constexpr double least_rate = 0.1;
/// Of a change of speed, and of a swerve, in seconds.
constexpr double shortest_change = 0.5, longest_change = 6.5;
constexpr double shortest_swerve = 1.4, longest_swerve = 8;

struct Powers {
    double braking = 0;
    double acceleration = 0;
    double extra_speed = 0;
    double widest_swerve = 0;
    double lateral_speed = 0;
    double lateral_share = 0;  ///< The most of its speed that may be sideways.
};

/// Well within what tyres and legs allow.
Powers powers_of(ActorType type) {
    if (!is_vehicle(type)) return {2.5, 2, 1.2, 8, 2.8, 0.95};
    if (type == ActorType::bicycle) return {4, 1.5, 3, 4, 1.8, 0.5};
    return type == ActorType::truck || type == ActorType::bus ? Powers{6, 1.5, 10, 4, 1.8, 0.35}
                                                              : Powers{8, 3.5, 14, 4, 2.5, 0.35};
}

/// Declares a parameter, and returns the field that refers to it. The numbers are in SI units, and are
/// rounded in `unit` so that they read well.
std::string declare(Story& story, const std::string& name, const std::string& unit, double value,
                    double least, double most) {
    const double steps_per_unit = unit == "m" ? 100 : 10;
    const auto rounded = [&](double number) {
        // Adding 0 turns -0 into 0.
        return std::round(number * story::unit_named(unit).per_si * steps_per_unit) / steps_per_unit + 0.0;
    };
    story.parameters.push_back({story::free_parameter_name(story, "search_" + name),
                                story::text_of(rounded(value)), unit, rounded(least), rounded(most)});
    return "$" + story.parameters.back().name;
}

template <class Choice>
const Choice& picked(const std::vector<Choice>& choices, double gene) {
    return choices[std::min(static_cast<std::size_t>(gene * static_cast<double>(choices.size())),
                            choices.size() - 1)];
}

Clause route_to(const Pose& place) {
    const auto text = [](double number) { return fmt::format("{:.2f}", number); };
    Clause destination{
        "world",
        {{"x", text(place.position.x)}, {"y", text(place.position.y)}, {"heading", text(place.heading)}}};
    destination.role = "place";
    return {"route", {}, {destination}};
}

}  // namespace

Idea::Idea(const Opening& opening, int frame_count, Batch empty, int side)
    : opening_(opening), frame_count_(frame_count), empty_(std::move(empty)), side_(side) {}

Idea::Idea(const Opening& opening, int frame_count, std::vector<Behaviour> behaviours)
    : opening_(opening), frame_count_(frame_count), behaviours_(std::move(behaviours)) {}

double Idea::widest_swerve() const {
    return powers_of(actor().type).widest_swerve;
}

std::pair<int, int> Idea::frames_for(const Genes& genes) const {
    const int speed_frame = picked(opening_.speed_frames, genes[speed_start]);
    return {speed_frame, side_ == 0 ? speed_frame : picked(opening_.swerve_frames, genes[swerve_start])};
}

double Idea::swerve_gene_for(int frame) const {
    const std::vector<int>& frames = opening_.swerve_frames;
    return static_cast<double>(std::ranges::lower_bound(frames, frame) - frames.begin()) /
           static_cast<double>(frames.size());
}

int Idea::start_of(const Genes& genes) const {
    const auto [speed_frame, swerve_frame] = frames_for(genes);
    return std::min(speed_frame, swerve_frame);
}

Behaviour Idea::behaviour_for(const Genes& genes) const {
    constexpr double least_blend = 0.5, most_blend = 1.2;
    Behaviour behaviour = picked(behaviours_, genes[1]);
    const std::vector<Vec2> own = motion_of(*opening_.calm, start_of(genes));
    for (std::size_t i = 0; i < own.size(); ++i)
        behaviour.points[i] = lerp(own[i], behaviour.points[i], std::lerp(least_blend, most_blend, genes[2]));
    return behaviour;
}

Event& Idea::add_event(Story& story, const std::string& name, const std::string& parameter, int frame,
                       std::span<const int> frames) const {
    const Clause time{"time",
                      {{"rule", "at least"},
                       {"value", declare(story, parameter, "s", time_of(frame), time_of(frames.front()),
                                         time_of(frames.back()))}}};
    story.events.push_back({story::free_event_name(story, actor().id + " " + name), {actor().id}, {{time}}});
    return story.events.back();
}

void Idea::add_actions(Story& story, const Genes& genes) const {
    const int start = start_of(genes);
    const auto [speed_frame, swerve_frame] = frames_for(genes);
    if (!behaviours_.empty())
        return add_event(story, "behaviour", "start", start, opening_.speed_frames)
            .actions.push_back(action_of(behaviour_for(genes)));

    const Powers powers = powers_of(actor().type);
    const double first_speed = std::max(opening_.calm->at(start)->speed, 0.0);
    const double top_speed =
        std::max(std::ranges::max(opening_.calm->states, {}, &ActorState::speed).speed, 0.0) +
        powers.extra_speed;
    const double most_rate = genes[speed_rate] < 0.5 ? powers.braking : powers.acceleration,
                 rate = (2 * genes[speed_rate] - 1) * most_rate;
    const double speed =
        std::clamp(first_speed + rate * std::lerp(shortest_change, longest_change, genes[speed_duration]),
                   0.0, top_speed);
    const std::size_t first = story.events.size();
    add_event(story, "speed change", "start", speed_frame, opening_.speed_frames);
    story.events.back().actions.push_back(
        {"speed",
         {{"speed", declare(story, "speed", "km/h", speed, 0, top_speed)},
          {"rate",
           declare(story, "rate", "m/s²", std::max(std::abs(rate), least_rate), least_rate, most_rate)}}});

    if (side_ != 0) {
        constexpr double slowest_share = 0.4;
        const double width = genes[swerve_width] * powers.widest_swerve,
                     widest = side_ * powers.widest_swerve;
        const double peak = std::min(std::lerp(slowest_share, 1.0, genes[swerve_rate]) * powers.lateral_speed,
                                     powers.lateral_share * std::max(first_speed, speed));
        // The peak of a sinusoidal change is pi / 2 times its mean.
        const double seconds =
            std::clamp(pi / 2 * width / std::max(peak, least_rate), shortest_swerve, longest_swerve);
        add_event(story, "swerve", "swerve_start", swerve_frame, opening_.swerve_frames);
        story.events.back().actions.push_back(
            {"lane_offset",
             {{"by",
               declare(story, "swerve", "m", side_ * width, std::min(widest, 0.0), std::max(widest, 0.0))},
              {"time", declare(story, "swerve_time", "s", seconds, shortest_swerve, longest_swerve)}}});
    }

    // One that the story steers keeps that path while only its speed changes.
    if (opening_.destination && (side_ != 0 || start >= opening_.steered_until)) {
        std::vector<Clause>& actions =
            (speed_frame == start ? story.events[first] : story.events.back()).actions;
        actions.insert(actions.begin(), route_to(*opening_.destination));
    }
}

Story Idea::added_to(Story story, const Genes& genes, int until) const {
    const std::size_t first = story.events.size();
    add_actions(story, genes);
    // The traffic model takes over from a behaviour by itself.
    if (!behaviours_.empty()) return story;

    const auto [speed_frame, swerve_frame] = frames_for(genes);
    const int last_start = std::max(speed_frame, swerve_frame);
    const std::string delay =
        declare(story, "duration", "s", std::max(time_of(until - last_start), shortest_change),
                shortest_change, time_of(std::max(frame_count_, until)));
    Event hand_back{
        story::free_event_name(story, actor().id + " hand back"), {actor().id}, Trigger(1), {{"hand_back"}}};
    for (const Event& event : std::span(story.events).subspan(first))
        hand_back.trigger.front().push_back(
            {"event", {{"event", event.name}, {"state", "has begun"}, {"delay", delay}}});
    std::ranges::copy(opening_.is_released, std::back_inserter(hand_back.trigger.front()));
    hand_back.is_optional = true;
    story.events.push_back(std::move(hand_back));
    return story;
}

Story Idea::timetabled_in(Story story, const Genes& genes, const Track& predicted, int until) const {
    const int start = start_of(genes);
    Event event = direction_event(
        actor().id,
        behaviours_.empty()
            ? Direction(manoeuvre_of(predicted.between(start, std::max(until, start + 1)).states))
            : Direction(behaviour_for(genes)),
        start);
    event.name = story::free_event_name(story, event.name);
    story.events.push_back(std::move(event));
    return story;
}

/// Its points, joined. Only an adapter could tell more.
Track Idea::along_behaviour(const Genes& genes) const {
    constexpr double least_step = 0.02;
    const int start = start_of(genes);
    Track track{actor().id, "", start, {*opening_.calm->at(start)}};
    const std::vector<Vec2> points =
        laid_out(behaviour_for(genes).points, track.states.front().pose(), start).points;
    for (int frame = 1; frame < behaviour_frames && start + frame < frame_count_; ++frame) {
        const ActorState last = track.states.back();
        const Vec2 place = lerp(points[frame / behaviour_stride], points[frame / behaviour_stride + 1],
                                static_cast<double>(frame % behaviour_stride) / behaviour_stride);
        const Vec2 step = place - last.position;
        track.states.push_back({place, last.z, norm(step) > least_step ? heading_of(step) : last.heading,
                                norm(step) / frame_seconds});
    }
    return track;
}

std::vector<Track> Idea::predicted(std::span<const Genes> all) const {
    std::vector<Track> tracks;
    if (!behaviours_.empty()) {
        for (const Genes& genes : all) tracks.push_back(along_behaviour(genes));
        return tracks;
    }
    Batch batch = empty_;
    for (const Genes& genes : all) {
        Actor alone = actor();
        alone.first_frame = start_of(genes);
        alone.start = *opening_.calm->at(alone.first_frame);
        Story story{.criteria = {}};
        if (alone.first_frame < opening_.steered_until) {
            const Track rest = opening_.calm->between(alone.first_frame, opening_.steered_until);
            story.events.push_back(direction_event(alone.id, manoeuvre_of(rest.states), alone.first_frame));
        }
        add_actions(story, genes);
        batch.add({alone}, {}, 0, std::move(story));
    }
    for (Rollout& rollout : play_alone(batch, {time_of(frame_count_ - 1), true}))
        tracks.push_back(std::move(rollout.tracks.at(0)));
    return tracks;
}

double Idea::effort_of(const Track& predicted, int frame) const {
    constexpr int stride = 5;
    const auto departure = [&](int at) {
        return predicted.continued_to(at).position - opening_.calm->continued_to(at).position;
    };
    double sum = 0;
    for (int at = predicted.first_frame + stride; at <= frame; at += stride)
        sum += squared(norm(departure(at + stride) + departure(at - stride) - 2 * departure(at)) /
                       squared(time_of(stride)));
    return std::sqrt(sum * stride / frame_count_);
}

}  // namespace nearmiss::search
