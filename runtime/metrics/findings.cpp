#include "runtime/metrics/findings.h"

namespace nearmiss {

std::vector<Finding> findings_of(const Scenario& scenario, const Rollout& rollout) {
    std::vector<Finding> findings;
    for (auto a = rollout.tracks.begin(); a != rollout.tracks.end(); ++a) {
        for (auto b = a + 1; b != rollout.tracks.end(); ++b) {
            const Size& size_a = scenario.actor(a->actor).size;
            const Size& size_b = scenario.actor(b->actor).size;
            for (int frame = a->first_frame; frame < a->end_frame(); ++frame) {
                if (!b->at(frame) || !overlap(box_of(size_a, *a->at(frame)), box_of(size_b, *b->at(frame))))
                    continue;
                findings.push_back({FindingKind::contact, frame, a->actor, b->actor});
                break;
            }
        }
    }
    std::ranges::stable_sort(findings, {}, &Finding::frame);
    return findings;
}

}  // namespace nearmiss
