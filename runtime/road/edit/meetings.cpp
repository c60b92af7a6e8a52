#include "runtime/road/edit/meetings.h"

#include "runtime/core/phrase.h"
#include "runtime/road/edit/samples.h"
#include "runtime/road/fit/disjoint_sets.h"

namespace nearmiss::road_edit {
namespace {

constexpr double spacing = 1;
constexpr double kerb_radius = 5;
/// An end this near to another road was meant to meet it.
constexpr double reach = 2;
/// A shorter arm is a stroke that overshot, and a shorter road between junctions makes them one.
constexpr double shortest_arm = 6;
constexpr double longest_junction = 130;

/// A stretch of one road that comes near other roads.
struct Run {
    Cut cut;
    std::optional<RoadSample> touching;
    std::vector<int> near;  ///< Samples of those roads.
};

std::vector<RoadSample> samples_around(const RoadNetwork& network, const Road& added,
                                       std::span<const Vec2> joints) {
    std::vector<RoadSample> samples = samples_of(added, spacing);
    const Extent area = area_around(samples);
    const double room = samples.front().half_width + kerb_radius;
    for (const Road& road : network.roads) {
        std::ranges::copy_if(samples_of(road, spacing, area), std::back_inserter(samples),
                             [&](const RoadSample& sample) {
                                 return std::ranges::none_of(joints, [&](Vec2 joint) {
                                     return distance(joint, sample.middle) < room + sample.half_width;
                                 });
                             });
    }
    return samples;
}

}  // namespace

std::vector<Meeting> meetings_of(const RoadNetwork& network, const Road& added,
                                 std::span<const Vec2> joints) {
    const std::vector<RoadSample> samples = samples_around(network, added, joints);
    const SampleGrid grid(samples, kerb_radius);
    std::vector<Run> runs;
    std::vector<int> run_of(samples.size(), -1);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const RoadSample& here = samples[i];
        for (const int other : grid.around(here.middle)) {
            const RoadSample& there = samples[other];
            const double room = there.half_width + kerb_radius;
            if (here.road != &added && there.road != &added) continue;
            if (there.road == here.road && std::abs(there.s - here.s) < pi * (here.half_width + room))
                continue;
            const double gap = here.distance_to(there.middle);
            if (gap > room) continue;
            if (runs.empty() || runs.back().cut.road != here.road ||
                here.s - runs.back().cut.to > shortest_arm)
                runs.push_back({{here.road, here.s}});
            runs.back().cut.to = here.s;
            if (gap <= there.half_width + reach) runs.back().touching = here;
            runs.back().near.push_back(other);
            run_of[i] = static_cast<int>(runs.size()) - 1;
        }
    }

    fit::DisjointSets groups(runs.size());
    for (int run = 0; run < std::ssize(runs); ++run) {
        for (const int sample : runs[run].near) {
            if (run_of[sample] >= 0) groups.join(run, run_of[sample]);
        }
    }
    std::map<int, Meeting> by_group;
    for (int run = 0; run < std::ssize(runs); ++run) {
        const auto& touching = runs[run].touching;
        if (!touching) continue;
        Meeting& meeting = by_group[groups.find(run)];
        meeting.place = touching->middle;
        if (touching->road != &added) meeting.z = std::max(touching->z, meeting.z.value_or(touching->z));
    }
    for (int run = 0; run < std::ssize(runs); ++run) {
        const auto meeting = by_group.find(groups.find(run));
        if (meeting == by_group.end()) continue;
        Cut& cut = meeting->second.cuts.emplace_back(runs[run].cut);
        if (cut.to - cut.from > longest_junction)
            throw Refusal(
                meeting->second.place,
                phrase("the new road runs along another; let roads cross, or draw them further apart"));
        cut.from = cut.from < shortest_arm ? 0 : cut.from - spacing / 2;
        cut.to = cut.to > cut.road->length() - shortest_arm ? cut.road->length() : cut.to + spacing / 2;
    }
    std::vector<Meeting> meetings;
    for (auto& [group, meeting] : by_group) meetings.push_back(std::move(meeting));
    return meetings;
}

}  // namespace nearmiss::road_edit
