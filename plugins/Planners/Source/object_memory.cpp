#include "plugins/Planners/Source/object_memory.h"

#include <algorithm>

#include "runtime/scenario/rollout.h"

namespace nearmiss::planners {
namespace {

constexpr int remembered_frames = 5;

}  // namespace

std::span<const Sighting> ObjectMemory::others_in(const Situation& situation) {
    std::vector<Sighting> now(situation.others.begin(), situation.others.end());
    now.insert(now.end(), situation.obstacles.begin(), situation.obstacles.end());
    std::ranges::sort(now, {}, &Sighting::actor);
    const std::size_t seen = now.size();
    std::vector<int> last_seen(now.size(), situation.frame);
    for (std::size_t index = 0; index < others_.size(); ++index) {
        Sighting other = others_[index];
        if (situation.frame - last_seen_[index] > remembered_frames ||
            std::ranges::binary_search(std::span(now).first(seen), other.actor, {}, &Sighting::actor))
            continue;
        const Vec2 step = other.state.speed * frame_seconds * direction_of(other.angle);
        other.ahead += step.x - (situation.along - along_);
        other.left += step.y;
        now.push_back(other);
        last_seen.push_back(last_seen_[index]);
    }
    along_ = situation.along;
    last_seen_ = std::move(last_seen);
    return others_ = std::move(now);
}

}  // namespace nearmiss::planners
