#include "models/request/runs.h"

namespace nearmiss::request {

int winner_of(const Votes& votes) {
    return std::ranges::max_element(votes, {}, &Votes::value_type::second)->first;
}

std::vector<Run> runs_in(const Marked& marked, Table table) {
    std::vector<Run> runs;
    Votes owners;
    for (std::size_t at = 0; at < marked.marks.size(); ++at) {
        const Mark& mark = marked.marks[at];
        const auto tag = mark.tag(table);
        if (!tag) continue;
        if (runs.empty() || runs.back().end != at || runs.back().tag != *tag) {
            runs.push_back({{at, at}, *tag});
            owners.clear();
        }
        const double sureness = mark.sureness[static_cast<std::size_t>(table)];
        owners[mark.owner] += sureness;
        runs.back() = {
            {runs.back().first, at + 1}, *tag, winner_of(owners), std::max(runs.back().sureness, sureness)};
    }
    return runs;
}

std::vector<Run> without_doubtful(const std::vector<Run>& runs) {
    constexpr double beyond_doubt = 0.75;
    constexpr std::size_t neighbours = 2;  // No more can be within a word of it.
    std::vector<Run> kept;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run& run = runs[i];
        const std::size_t first = i - std::min(i, neighbours);
        const auto near = std::span(runs).subspan(first, std::min(runs.size(), i + neighbours + 1) - first);
        if (run.sureness > beyond_doubt || std::ranges::none_of(near, [&](const Run& other) {
                return other.first <= run.end + 1 && run.first <= other.end + 1 && other.owner == run.owner &&
                       other.sureness > run.sureness;
            }))
            kept.push_back(run);
    }
    return kept;
}

}  // namespace nearmiss::request
