#pragma once

#include "models/traffic/net/network.h"

namespace nearmiss::traffic {

/// Training rows, kept in half precision and used many times, because making one costs more than learning
/// from it. Once it is full, new rows replace the oldest.
class Pool {
public:
    struct Rows {
        Inputs inputs;
        Labels labels;
        torch::Tensor directions;
    };

    explicit Pool(std::int64_t capacity) : capacity_(capacity) {}

    std::int64_t added() const { return added_; }
    std::int64_t size() const { return std::min(added_, capacity_); }

    /// With a modality, only the rows that are directed by it.
    void add(const Observations& observations, std::optional<Modality> modality = {}) {
        const Inputs inputs = inputs_of(observations, torch::kCPU);
        const Labels labels = labels_of(observations, torch::kCPU);
        std::vector columns{inputs.own, inputs.others, labels.tokens, labels.lane_changes};
        if (modality) {
            const Directed& directed = observations.directed_by(*modality);
            if (directed.rows.empty()) return;
            for (torch::Tensor& column : columns)
                column = column.index_select(0, torch::tensor(directed.rows));
            columns.push_back(rows_of(directed.features, {-1, direction_width}, torch::kCPU));
        }
        const std::int64_t count = std::min(columns.front().size(0), capacity_);
        const torch::Tensor rows = torch::arange(added_, added_ + count) % capacity_;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            std::vector<std::int64_t> shape = columns[i].sizes().vec();
            shape.front() = capacity_;
            if (added_ == 0) columns_.push_back(torch::empty(shape, torch::kFloat16));
            columns_[i].index_copy_(0, rows, columns[i].narrow(0, 0, count).to(torch::kFloat16));
        }
        added_ += count;
    }

    Rows draw(int count, torch::Device device) const {
        const torch::Tensor rows = torch::randint(size(), {count});
        std::array<torch::Tensor, 5> drawn;
        for (std::size_t i = 0; i < columns_.size(); ++i)
            drawn[i] = columns_[i].index_select(0, rows).to(device, torch::kFloat32);
        return {{drawn[0], drawn[1]}, {drawn[2], drawn[3].to(torch::kInt64)}, drawn[4]};
    }

private:
    std::int64_t capacity_;
    std::int64_t added_ = 0;
    std::vector<torch::Tensor> columns_;
};

}  // namespace nearmiss::traffic
