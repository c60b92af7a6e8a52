#pragma once

#include "kernels/quick_exp.h"
#include "models/traffic/tuned/network_view.h"

namespace nearmiss::traffic {

/// The most queries that are answered together.
inline constexpr int tile_rows = 16;

/// Where a tile's activations lie.
struct ThinkingRoom {
    kernels::Rows inputs, hidden, others, state, normal, seen, asking, mixed, film, plan, logits;
    std::size_t floats = 0;

    /// `memory` may be null, to learn how many `floats` it needs.
    NEARMISS_PORTABLE ThinkingRoom(const NetworkView& network, float* memory) {
        const auto take = [&](int rows, int columns) {
            const kernels::Rows taken{memory ? memory + floats : nullptr, kernels::padded(columns)};
            floats += static_cast<std::size_t>(tile_rows) * rows * taken.stride;
            return taken;
        };
        inputs = take(1, others_seen * other_width);
        hidden = take(1, larger(2 * network.width, others_seen * 2 * neighbour_width));
        others = take(others_seen, neighbour_width);
        state = take(1, network.width);
        normal = take(1, larger(network.width, control_width));
        seen = take(1, network.width);
        asking = take(1, attention_heads * neighbour_width);
        mixed = take(1, attention_heads * neighbour_width);
        film = take(1, network.sites() * 2 * network.width);
        plan = take(1, plan_width);
        logits = take(1, 2 * token_bins + lane_change_count);
    }
};

/// A backbone's forward pass and its sampling, for one tile of queries. A crew is one CPU thread or one block
/// of GPU threads, which all run this together. Its `each(count, work)` and `multiply` share out the work,
/// and return when all of it is done.
template <class Crew>
class Thinking {
public:
    NEARMISS_PORTABLE Thinking(const Crew& crew, const NetworkView& network, Query* queries, const int* turns,
                               int count, float* memory)
        : crew_(crew),
          network_(network),
          queries_(queries),
          turns_(turns),
          count_(count),
          room_(network, memory) {}

    NEARMISS_PORTABLE void run() {
        adapt();
        encode();
        crew_.multiply(network_.head, room_.state, count_, room_.logits, Finish::set);
        if (network_.kind == BackboneKind::vbd) return denoise();
        crew_.each(2 * count_, [&](int i) { sample_bins(i / 2, i % 2); });
        crew_.each(count_, [&](int row) { set_lane_changes(row, room_.logits[row] + 2 * token_bins); });
    }

private:
    using Finish = kernels::Finish;
    using Rows = kernels::Rows;

    NEARMISS_PORTABLE Query& query(int row) const { return queries_[turns_[row]]; }

    NEARMISS_PORTABLE void apply(const TwoLayers& layers, Rows in, int count, Rows out, Finish how) const {
        const Rows hidden{room_.hidden.values, kernels::padded(layers.first.outputs)};
        crew_.multiply(layers.first, in, count, hidden, Finish::relu);
        crew_.multiply(layers.second, hidden, count, out, how);
    }

    NEARMISS_PORTABLE Rows normalised(Rows in, Rows out) const {
        crew_.each(count_, [&](int row) { kernels::normalise(in[row], network_.width, out[row]); });
        return out;
    }

    /// Turns each direction into its scales and shifts.
    NEARMISS_PORTABLE void adapt() {
        for (int modality = 0, done = 0; modality < modality_count; ++modality) {
            const AdapterWeights& adapter = network_.adapters[modality];
            int rows[tile_rows], count = 0;
            for (int row = 0; row < count_; ++row) {
                if (!query(row).modality || static_cast<int>(*query(row).modality) != modality) continue;
                film_rows_[row] = done + count;
                rows[count++] = row;
            }
            if (count == 0) continue;
            const auto activate = [&](Rows values) {
                crew_.each(count, [&](int i) {
                    kernels::normalise(values[i], control_width, values[i]);
                    for (int k = 0; k < control_width; ++k) values[i][k] = larger(values[i][k], 0.0F);
                });
            };
            crew_.each(count, [&](int i) {
                for (int k = 0; k < adapter.encoder.first.inputs; ++k)
                    room_.inputs[i][k] = query(rows[i]).direction[adapter.first_feature + k];
            });
            apply(adapter.encoder, room_.inputs, count, room_.normal, Finish::set);
            activate(room_.normal);
            crew_.multiply(adapter.control, room_.normal, count, room_.hidden, Finish::set);
            activate(room_.hidden);
            crew_.multiply(adapter.film, room_.hidden, count, room_.film.from(done), Finish::set);
            done += count;
        }
    }

    NEARMISS_PORTABLE void modulate(int site) const {
        crew_.each(count_, [&](int row) {
            if (!query(row).modality) return;
            const int width = network_.width;
            const bool scales = network_.adapters[static_cast<int>(*query(row).modality)].scales;
            const float* film = room_.film[film_rows_[row]] + 2 * site * width;
            float* state = room_.state[row];
            for (int i = 0; i < width; ++i)
                state[i] = state[i] * (scales ? 1 + film[i] : 1) + film[width + i];
        });
    }

    NEARMISS_PORTABLE static void softmax(float* values, int count) {
        float most = values[0];
        for (int i = 1; i < count; ++i) most = larger(most, values[i]);
        for (int i = 0; i < count; ++i) values[i] = kernels::quick_exp(values[i] - most);
        const float sum = kernels::sum_of(count, [&](int i) { return values[i]; });
        for (int i = 0; i < count; ++i) values[i] /= sum;
    }

    NEARMISS_PORTABLE void attend(int row, int head) const {
        const Rows others = room_.others.from(row * others_seen);
        // Padded to a whole vector, with what counts for nothing.
        float weights[16];
        for (float& weight : weights) weight = -1e30F;
        for (int other = 0; other < others_seen; ++other)
            weights[other] = kernels::dot_product(room_.asking[row] + head * neighbour_width, others[other],
                                                  neighbour_width) /
                             sqrtf(neighbour_width);
        softmax(weights, 16);
        float mixed[neighbour_width]{};
        for (int other = 0; other < others_seen; ++other) {
            for (int i = 0; i < neighbour_width; ++i) mixed[i] += weights[other] * others[other][i];
        }
        for (int i = 0; i < neighbour_width; ++i) room_.mixed[row][head * neighbour_width + i] = mixed[i];
    }

    NEARMISS_PORTABLE void encode() const {
        const Rows others{room_.inputs.values, other_width};
        crew_.each(count_, [&](int row) {
            for (int i = 0; i < others_seen * other_width; ++i)
                others[row * others_seen][i] = query(row).others[i];
        });
        apply(network_.others, others, count_ * others_seen, room_.others, Finish::set);
        crew_.each(count_, [&](int row) {
            for (int i = 0; i < own_width; ++i) room_.inputs[row][i] = query(row).own[i];
        });
        apply(network_.own, room_.inputs, count_, room_.state, Finish::set);
        for (int site = 0, layers = static_cast<int>(network_.layers.size()); site < layers; ++site) {
            const LayerWeights& layer = network_.layers[site];
            crew_.multiply(layer.query, normalised(room_.state, room_.normal), count_, room_.asking,
                           Finish::set);
            crew_.each(count_ * attention_heads,
                       [&](int i) { attend(i / attention_heads, i % attention_heads); });
            crew_.multiply(layer.gather, room_.mixed, count_, room_.state, Finish::add);
            apply(layer.feed, normalised(room_.state, room_.normal), count_, room_.state, Finish::add);
            if (site + 1 == layers) normalised(room_.state, room_.state);
            modulate(site);
        }
    }

    /// The acceleration is at the quantile `eagerness`, and the steering at the median.
    NEARMISS_PORTABLE void sample_bins(int row, bool is_steering) const {
        float* chances = room_.logits[row] + (is_steering ? token_bins : 0);
        softmax(chances, token_bins);
        double left = is_steering ? 0.5 : query(row).eagerness;
        int bin = 0;
        while (bin + 1 < token_bins && left > chances[bin]) left -= chances[bin++];
        const double position =
            (bin + smaller(left / larger(chances[bin], 1e-12F), 1.0) - 0.5) * bin_width - 1;
        for (Token& token : query(row).prediction.tokens)
            (is_steering ? token.steering : token.acceleration) = position;
    }

    NEARMISS_PORTABLE void set_lane_changes(int row, float* logits) const {
        softmax(logits, lane_change_count);
        for (int i = 0; i < lane_change_count; ++i) query(row).prediction.lane_changes[i] = logits[i];
    }

    /// By Newton's method, for a quantile that is not extreme.
    NEARMISS_PORTABLE static float normal_deviation(double quantile) {
        double x = 0;
        for (int step = 0; step < 6; ++step)
            x -= (std::erf(x) - (2 * quantile - 1)) * std::sqrt(pi) / 2 * std::exp(x * x);
        return static_cast<float>(std::sqrt(2.0) * x);
    }

    /// Deterministic DDIM, from noise that stands for the eagerness.
    NEARMISS_PORTABLE void denoise() const {
        const int width = network_.width;
        crew_.each(count_, [&](int row) {
            set_lane_changes(row, room_.logits[row]);
            const float deviation = normal_deviation(query(row).eagerness);
            for (int i = 0; i < plan_width; ++i) room_.plan[row][i] = i % 2 == 0 ? deviation : 0;
            for (int i = 0; i < width; ++i) room_.seen[row][i] = room_.state[row][i];
        });
        for (int left = denoising_steps; left > 0; --left) {
            const Vec2 now = direction_of(pi / 2 * left / denoising_steps),
                       next = direction_of(pi / 2 * (left - 1) / denoising_steps);
            crew_.each(count_, [&](int row) {
                for (int i = 0; i < plan_width; ++i)
                    room_.inputs[row][i] = static_cast<float>(room_.plan[row][i] * now.x);
                room_.inputs[row][plan_width] = static_cast<float>(now.x);
                room_.inputs[row][plan_width + 1] = static_cast<float>(now.y);
                for (int i = 0; i < width; ++i) room_.state[row][i] = room_.seen[row][i];
            });
            apply(network_.noisy, room_.inputs, count_, room_.state, Finish::add);
            for (int block = 0; block < block_count; ++block) {
                apply(network_.blocks[block], normalised(room_.state, room_.normal), count_, room_.state,
                      Finish::add);
                modulate(static_cast<int>(network_.layers.size()) + block);
            }
            crew_.multiply(network_.clean, room_.state, count_, room_.logits, Finish::set);
            crew_.each(count_ * plan_width, [&](int i) {
                const double clean = room_.logits[i / plan_width][i % plan_width];
                float& noisy = room_.plan[i / plan_width][i % plan_width];
                noisy = static_cast<float>(next.x * clean + next.y / now.y * (noisy - now.x * clean));
                Token& token = query(i / plan_width).prediction.tokens[i % plan_width / 2];
                (i % 2 == 0 ? token.acceleration : token.steering) = clamped(clean / plan_scale, -1.0, 1.0);
            });
        }
    }

    Crew crew_;
    const NetworkView& network_;
    Query* queries_;
    const int* turns_;
    int count_;
    ThinkingRoom room_;
    int film_rows_[tile_rows]{};
};

}  // namespace nearmiss::traffic
