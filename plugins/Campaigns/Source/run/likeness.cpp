#include "plugins/Campaigns/Source/run/likeness.h"

#include "runtime/geometry/polyline.h"
#include "runtime/scenario/story/sentences.h"

namespace nearmiss::campaigns {
namespace {

/// How far back from a contact the two are looked at.
constexpr int frames_before = 2 * frames_per_second;
constexpr double standing_speed = 0.3;
/// A loss of speed that counts as braking, in m/s.
constexpr double least_braking = 1;
/// A move towards the ego's path that counts as cutting in, in metres.
constexpr double least_cut_in = 0.5;

int earlier_frame(const Track& track, int frame) {
    return std::max(track.first_frame, frame - frames_before);
}

bool is_braking(const Track& track, int frame) {
    return std::abs(track.at(earlier_frame(track, frame))->speed) - std::abs(track.at(frame)->speed) >
           least_braking;
}

/// The side of the ego's box that overlaps the other's the least is the one that met it.
const char* struck_part(const Size& ego, const Size& other, const Pose& seen) {
    const double along = std::abs(std::cos(seen.heading)), across = std::abs(std::sin(seen.heading));
    const double lengthwise =
        (ego.length + along * other.length + across * other.width) / 2 - std::abs(seen.position.x);
    const double sideways =
        (ego.width + across * other.length + along * other.width) / 2 - std::abs(seen.position.y);
    // At speed, a frame carries the front well into what it hits.
    const bool is_beyond_end = std::abs(seen.position.x) > ego.length / 4;
    if (sideways < lengthwise && !is_beyond_end) return "side";
    return seen.position.x > 0 ? "front" : "rear";
}

const char* manner_of(const Track& ego, const Track& other, int frame, const Pose& seen) {
    if (std::abs(other.at(frame)->speed) < standing_speed)
        return is_braking(other, frame) ? "has braked" : "stands";
    if (std::cos(seen.heading) < -std::cos(pi / 4)) return "comes towards it";
    if (std::cos(seen.heading) < std::cos(pi / 4)) return "crosses";
    std::vector<Vec2> path;
    for (const ActorState& state : ego.between(0, frame).states) path.push_back(state.position);
    path.push_back(ego.at(frame)->pose() * Vec2{std::abs(seen.position.x) + 1, 0});
    const Polyline line(std::move(path));
    const auto off_path = [&](int at) { return line.project(other.at(at)->position).distance; };
    if (seen.position.x < 0 && std::abs(seen.position.y) < 1) return "follows it";
    if (off_path(earlier_frame(other, frame)) - off_path(frame) > least_cut_in) return "cuts in";
    return is_braking(other, frame) ? "has braked" : "moves the same way";
}

std::optional<std::string> contact_group_of(const search::Concluded& run) {
    const Rollout& rollout = run.scenario.rollouts.back();
    const int frame = run.outcome.frame;
    const Track *ego = rollout.find_track(ego_id), *other = rollout.find_track(run.outcome.other);
    if (!run.outcome.is_contact() || !ego || !other || !ego->at(frame) || !other->at(frame))
        return std::nullopt;
    const Actor& struck = run.scenario.actor(other->actor);
    const Pose seen = inverse(ego->at(frame)->pose()) * other->at(frame)->pose();
    const std::string_view type = name_of(struck.type);
    return fmt::format("Contact of the ego's {} with {} {} that {}, while the ego {}",
                       struck_part(run.scenario.actor(ego_id).size, struck.size, seen),
                       type.find_first_of("aeiou") == 0 ? "an" : "a", type,
                       manner_of(*ego, *other, frame, seen),
                       std::abs(ego->at(frame)->speed) < standing_speed ? "stands"
                       : is_braking(*ego, frame)                        ? "brakes"
                                                                        : "does not brake");
}

}  // namespace

std::string failure_group_of(const search::Concluded& run) {
    const std::vector<Clause>& criteria = run.scenario.story.criteria;
    const std::vector<CriterionResult>& results = run.result.criteria;
    const auto order = [&](std::size_t i) {
        return std::tuple(results[i].status != TestStatus::fail, criteria[i].kind != "no_contact",
                          results[i].frame.value_or(INT_MAX));
    };
    const Clause& first =
        criteria[std::ranges::min(std::views::iota(std::size_t{0}, results.size()), {}, order)];
    if (const auto contact = contact_group_of(run); contact && first.kind == "no_contact") return *contact;
    return "Violated: " +
           story::sentence_of(first, story::Category::criterion, story::values_of(run.scenario.story));
}

std::string error_group_of(std::string_view reasons) {
    constexpr std::size_t most_letters = 160;
    std::string group;
    bool is_in_word = false, is_in_number = false;
    for (const char letter : reasons.substr(0, std::min(reasons.find("; "), reasons.find('\n')))) {
        const bool is_digit = letter >= '0' && letter <= '9';
        const bool was_in_number =
            std::exchange(is_in_number, (is_digit && !is_in_word) || (is_in_number && letter == '.'));
        if (is_in_number && !was_in_number) group += "…";
        if (!is_in_number) group += letter;
        is_in_word = !is_in_number && letter != ' ';
        if (group.size() >= most_letters && letter == ' ') break;
    }
    return group;
}

}  // namespace nearmiss::campaigns
