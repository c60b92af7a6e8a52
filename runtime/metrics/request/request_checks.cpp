#include "runtime/metrics/request/request_checks.h"

#include <fmt/format.h>

#include "runtime/metrics/impacts.h"
#include "runtime/metrics/request/witness.h"

namespace nearmiss {
namespace {

double tolerance_of(Key key, const Witness& witness) {
    // A trigger is as exact as one frame's change. The rest is for rounding.
    constexpr double metres = 0.02, seconds = 0.005, rounding = 1e-4;
    // A gap at the start has no trigger. It changes a little when the road is bent.
    constexpr double metres_at_start = 0.25;
    if (key == Key::gap && witness.moment() == 0.0) return metres_at_start;
    // Where the gap itself is steady, a headway changes because the follower brakes, and that is no longer
    // the test.
    constexpr double steady_gap = 0.1, most_for_steady_headway = 0.03;
    if (key == Key::headway && witness.last_change_of_gap(Key::gap) < steady_gap)
        return std::clamp(witness.last_change_of_gap(key) + rounding, seconds, most_for_steady_headway);
    if (key == Key::gap || key == Key::headway || key == Key::ttc)
        return std::max(key == Key::gap ? metres : seconds, witness.last_change_of_gap(key) + rounding);
    switch (slot_of(key).dimension) {
        case Dimension::speed:
            return 0.15;
        case Dimension::length:
            return 0.25;
        case Dimension::time:
            return 0.1001;
        case Dimension::acceleration:
            return 0.2;
        case Dimension::share:
            return 0.05;
        default:
            return 0;
    }
}

bool holds(const Witness& witness, Key key, const Fields& asked) {
    if (key == Key::place) return witness.starts(*asked.choice<Where>(key));
    if (key == Key::side) return witness.starts(*asked.choice<Side>(key));
    if (key == Key::towards) return witness.goes(*asked.choice<Towards>(key));
    return std::ranges::count(action_keys, key) > 0 && witness.shows(*asked.choice<Deed>(key));
}

std::string subject_of(const Part& part, Key key) {
    const std::string who =
        part.actors.empty() ? describe(Key::kind, static_cast<int>(part.kind())) : part.actors.front();
    return fmt::format(phrase("{} for {}"), slot_of(key).name, who);
}

/// A group is as asked if any of it is: its gap is the nearest one's, and one of it may hide a child.
Check check_of(const Part& part, Key key, std::span<const Witness> witnesses) {
    const double asked = part.asked.values.at(key);
    Check check{subject_of(part, key), describe(key, asked), phrase("not seen")};
    if (key == Key::count) {
        const auto count = static_cast<double>(witnesses.size());
        return {check.subject, check.asked, describe(key, count), count == asked};
    }
    for (const Witness& witness : witnesses) {
        if (slot_of(key).dimension == Dimension::choice) {
            if (holds(witness, key, part.asked)) return {check.subject, check.asked, check.asked, true};
        } else if (const auto value = witness.measured(key)) {
            if (std::abs(*value - asked) <= tolerance_of(key, witness))
                return {check.subject, check.asked, describe(key, *value), true};
            if (&witness == &witnesses.front()) check.measured = describe(key, *value);
        }
        if (witness.is_cut_short_of(key))
            return {check.subject, check.asked, phrase("under way at the contact"), true};
    }
    return check;
}

Check check_of(Ending asked, const Criticality& criticality) {
    const auto is_under = [&](Metric metric, double limit) {
        return criticality.worst(metric) && criticality.worst(metric)->value < limit;
    };
    const Ending seen =
        is_under(Metric::clearance, 1e-9) ? Ending::contact
        : is_under(Metric::ttc, 3) || is_under(Metric::pet, 2) || is_under(Metric::clearance, 1.5)
            ? Ending::near_miss
            : Ending::no_contact;
    return {phrase("outcome"), std::string(name_of(asked)), std::string(name_of(seen)),
            seen == asked || (asked == Ending::no_contact && seen == Ending::near_miss)};
}

/// How the two end, whoever else is there.
Check ending_between(const Witness::Scene& scene, const Passing& own, const Passing& other, Ending asked) {
    const Rollout pair{.frame_count = scene.rollout.frame_count, .tracks = {own.whole(), other.whole()}};
    return check_of(asked, Criticality(scene.scenario, pair, own.actor->id));
}

/// The two as they first touch, which is between that frame and the one before.
std::pair<ActorState, ActorState> first_touch(const Passing& own, const Passing& other, int frame) {
    constexpr int halvings = 10;
    const auto state_at = [&](const Passing& each, double share) {
        ActorState state = *each.whole().at(frame);
        const ActorState* before = each.whole().at(frame - 1);
        if (!before) return state;
        state.position = lerp(before->position, state.position, share);
        state.heading -= (1 - share) * wrap_angle(state.heading - before->heading);
        return state;
    };
    double apart = 0, touching = 1;
    for (int step = 0; step < halvings; ++step) {
        const double share = (apart + touching) / 2;
        const bool touch = overlap(box_of(own.actor->size, state_at(own, share)),
                                   box_of(other.actor->size, state_at(other, share)));
        (touch ? touching : apart) = share;
    }
    return {state_at(own, touching), state_at(other, touching)};
}

/// Whether the middle of its first contact with any of `cast` is in the quarter of its box at that face.
bool touches_with(Face face, const Passing& own, std::span<const Passing> cast) {
    const int frame = own.track->end_frame() - 1;
    const auto other = std::ranges::find_if(cast, [&](const Passing& each) {
        const ActorState* theirs = each.whole().at(frame);
        return &each != &own && theirs &&
               overlap(box_of(own.actor->size, own.track->states.back()), box_of(each.actor->size, *theirs));
    });
    if (other == cast.end()) return false;
    const auto [state, theirs] = first_touch(own, *other, frame);
    const Pose seen = inverse(state.pose()) * theirs.pose();
    const double along = std::abs(std::cos(seen.heading)), across = std::abs(std::sin(seen.heading));
    const Size size = other->actor->size;
    const auto middle = [](double at, double extent, double limit) {
        return (std::max(2 * at - extent, -limit) + std::min(2 * at + extent, limit)) / (2 * limit);
    };
    const double x =
        middle(seen.position.x, along * size.length + across * size.width, own.actor->size.length);
    const double y =
        middle(seen.position.y, across * size.length + along * size.width, own.actor->size.width);
    return std::array{x, -x, y, -y}[static_cast<std::size_t>(face)] > 0.5;
}

/// The actors of a request, each up to its first contact.
struct Cast {
    struct Member {
        const Part* part = nullptr;
        const Actor* actor = nullptr;
        const Track* whole = nullptr;
        Track track{};
        bool has_contact = false;
    };
    std::vector<Member> members;

    Cast(const Request& request, const Scenario& scenario, const Rollout& rollout) {
        for (const Part& part : request.parts) {
            for (const std::string& id : part.actors) {
                if (const Track* track = rollout.find_track(id))
                    members.push_back({&part, &scenario.actor(id), track});
            }
        }
        for (Member& own : members) {
            int last = first_impact_frame(rollout, own.actor->id).value_or(own.whole->end_frame());
            for (const Member& other : members) {
                for (int frame = own.whole->first_frame; other.part != own.part && frame < last; ++frame) {
                    const ActorState* theirs = other.whole->at(frame);
                    if (theirs && overlap(box_of(own.actor->size, *own.whole->at(frame)),
                                          box_of(other.actor->size, *theirs)))
                        last = frame;
                }
            }
            own.has_contact = last < own.whole->end_frame();
            own.track = own.whole->between(own.whole->first_frame, last);
        }
    }
};

struct Common {
    const Request& request;
    const Scenario& scenario;
    const Rollout& rollout;
    const RoadMap& map;
    const Criticality& criticality;  ///< The ego's.
};

/// The cast, measured along the lane of one of them.
struct View {
    EgoFrame frame;
    Witness::Scene scene;
    const Cast& cast;

    View(const Common& common, const Cast& all, const Cast::Member& reference)
        : frame(common.map, *reference.actor, reference.track),
          scene{common.request, common.scenario, common.rollout, common.map, frame, common.criticality},
          cast(all) {
        const Part& part = *reference.part;
        scene.ego_merges = part.is_at(Where::ramp) || part.does(Deed::merge);
        scene.ego_turns = part.does_any({Deed::turn_left, Deed::turn_right, Deed::turn_off});
        for (const Cast::Member& member : cast.members) {
            scene.cast.push_back(frame.passing_of(*member.actor, member.track));
            if (member.has_contact) scene.cast.back().with_aftermath = member.whole;
        }
        for (std::size_t i = 1; i < cast.members.size(); ++i) {
            const Part& own = *cast.members[i].part;
            const auto change =
                own.does(Deed::cut_out) ? Witness(scene, own, scene.cast[i]).first_change() : std::nullopt;
            if (change) scene.revealer = {&scene.cast[i], change->first};
        }
    }

    std::vector<Witness> witnesses_of(const Part& part) const {
        std::vector<Witness> witnesses;
        for (const Passing* own : passings_of(part)) witnesses.emplace_back(scene, part, *own);
        return witnesses;
    }
    std::vector<const Passing*> passings_of(const Part& part) const {
        std::vector<const Passing*> passings;
        for (std::size_t i = 0; i < cast.members.size(); ++i) {
            if (cast.members[i].part == &part) passings.push_back(&scene.cast[i]);
        }
        return passings;
    }

    /// The best that any two of the parts' actors show.
    std::optional<Check> ending_of(const Part& striker, Ending asked) const {
        std::optional<Check> best;
        for (const Passing* own : passings_of(striker)) {
            for (const Passing* other : passings_of(scene.request.parts[*striker.party(Key::strikes)])) {
                if (!best || !best->met) best = ending_between(scene, *own, *other, asked);
            }
        }
        return best;
    }

    /// For the keys that name another party, and `contact_on`.
    bool holds_between(const Part& part, Key key) const {
        const Request& request = scene.request;
        if (key == Key::contact_on) {
            return std::ranges::any_of(passings_of(part), [&](const Passing* own) {
                return touches_with(*part.asked.choice<Face>(key), *own, scene.cast);
            });
        }
        if (key == Key::strikes) {
            // Whether a near miss stayed one is the outcome's check.
            const Ending asked = request.scene.choice<Ending>(Key::outcome).value_or(Ending::contact);
            const auto ending = ending_of(part, asked);
            return ending && (ending->met || ending->measured == name_of(Ending::contact));
        }
        const std::vector<Witness> own = witnesses_of(part),
                                   others = witnesses_of(request.parts[*part.party(key)]);
        return !own.empty() && !others.empty() &&
               (key == Key::relative_to || own.front().acts_after(others.front()));
    }
};

/// Its place, and the deeds that are about a lane, are those that the party it is relative to sees.
bool counts_from_reference(const Part& part, Key key) {
    if (std::ranges::count(action_keys, key) > 0) return part.asked.choice<Deed>(key) != Deed::hide;
    return key == Key::place || key == Key::side || key == Key::towards || key == Key::gap ||
           key == Key::headway || key == Key::ttc;
}

/// A near miss or a contact is asked of those who strike or else of the ego in the event, and "no contact" of
/// the ego among everyone.
Check check_of_outcome(Ending asked, const View& view) {
    const Witness::Scene& scene = view.scene;
    const Request& request = scene.request;
    const auto is_between_others = [](const Part& part) { return part.party(Key::strikes) > 0; };
    const auto striker = std::ranges::find_if(request.others(), is_between_others);
    const bool spares_ego = striker != request.others().end() && !request.ego().asked.has(Key::strikes) &&
                            std::ranges::none_of(request.others(), [](const Part& part) {
                                return part.party(Key::strikes) == 0;
                            });
    if (const auto ending = spares_ego ? view.ending_of(*striker, asked) : std::nullopt) return *ending;
    Rollout event{.frame_count = scene.rollout.frame_count};
    for (const Passing& each : scene.cast) event.tracks.push_back(each.whole());
    if (asked == Ending::no_contact || event.tracks.size() == 1) return check_of(asked, scene.criticality);
    return check_of(asked, Criticality(scene.scenario, event, event.tracks.front().actor));
}

}  // namespace

std::vector<Check> checks_of(const Request& request, const Scenario& scenario, const Rollout& rollout) {
    const Cast cast(request, scenario, rollout);
    if (cast.members.empty() || cast.members.front().part != &request.ego()) return {};
    const Cast::Member& ego = cast.members.front();
    const auto map = road_map_of(scenario.road);
    const Criticality criticality(scenario, rollout, ego.actor->id);
    const Common common{request, scenario, rollout, *map, criticality};
    const View view(common, cast, ego);
    std::vector<Check> checks;
    for (const Part& part : request.parts) {
        const auto index = part.party(Key::relative_to);
        const auto reference = std::ranges::find(cast.members, index > 0 ? &request.parts[*index] : nullptr,
                                                 &Cast::Member::part);
        std::optional<View> relative;
        if (reference != cast.members.end() && &part != &request.ego())
            relative.emplace(common, cast, *reference);
        for (const auto& [key, value] : part.asked.values) {
            const std::vector<Witness> witnesses =
                (relative && counts_from_reference(part, key) ? *relative : view).witnesses_of(part);
            if (key == Key::manner || key == Key::behind || (key == Key::kind && !witnesses.empty()))
                continue;
            Check& check = checks.emplace_back(check_of(part, key, witnesses));
            const bool is_between = key == Key::contact_on || std::ranges::count(party_keys, key) > 0;
            if (is_between && view.holds_between(part, key))
                check = {check.subject, check.asked, check.asked, true};
        }
    }
    if (const auto ending = request.scene.choice<Ending>(Key::outcome))
        checks.push_back(check_of_outcome(*ending, view));
    return checks;
}

bool is_of_reaction(const Request& request, const Check& check) {
    using enum Deed;
    const Part& ego = request.ego();
    const auto threatens = [](const Part& part) {
        return part.party(Key::strikes) == 0 && !part.is_at(Where::behind);
    };
    if (ego.actors.empty() ||
        !(ego.asked.has(Key::strikes) || std::ranges::any_of(request.others(), threatens)))
        return false;
    const auto is_about = [&](Key key) { return check.subject == subject_of(ego, key); };
    if (is_about(Key::towards)) return ego.does(swerve);
    return std::ranges::any_of(action_keys, [&](Key key) {
        const auto deed = ego.asked.choice<Deed>(key);
        return is_about(key) && (deed == brake || deed == brake_hard || deed == slow || deed == swerve);
    });
}

}  // namespace nearmiss
