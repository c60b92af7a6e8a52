#include "models/traffic/view/observation.h"

#include <algorithm>

namespace nearmiss::traffic {

void Observations::add(const Query& query) {
    own.insert(own.end(), query.own.begin(), query.own.end());
    others.insert(others.end(), query.others.begin(), query.others.end());
    eagerness.push_back(query.eagerness);
    if (query.modality) direct(*query.modality, query.direction);
}

void Observations::add(const RoadView& map, const Agent& agent, const Encounters& encounters,
                       std::span<const Agent> agents) {
    Query query;
    query.describe(map, agent, encounters, agents);
    add(query);
}

void Observations::direct(Modality modality, std::span<const float> features) {
    auto& [directed_rows, values] = directed[static_cast<int>(modality)];
    directed_rows.push_back(rows() - 1);
    values.insert(values.end(), features.begin(), features.end());
    values.resize(directed_rows.size() * direction_width);
}

std::vector<Query> Observations::queries() const {
    std::vector<Query> all(rows());
    const auto fill = [](auto& values, const std::vector<float>& column, std::size_t row) {
        std::copy_n(&column[row * values.size()], values.size(), values.begin());
    };
    for (int row = 0; row < rows(); ++row) {
        fill(all[row].own, own, row);
        fill(all[row].others, others, row);
        all[row].eagerness = eagerness[row];
    }
    for (int modality = 0; modality < modality_count; ++modality) {
        for (std::size_t index = 0; const std::int64_t row : directed[modality].rows) {
            all[row].modality = static_cast<Modality>(modality);
            fill(all[row].direction, directed[modality].features, index++);
        }
    }
    return all;
}

}  // namespace nearmiss::traffic
