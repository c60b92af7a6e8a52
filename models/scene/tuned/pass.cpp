#include <algorithm>

#include "kernels/quick_exp.h"
#include "kernels/vectors.h"
#include "models/scene/tuned/denoiser.h"

namespace nearmiss::scene {
namespace {

using kernels::Dense;
using kernels::Finish;
using kernels::padded;
using kernels::Rows;

float* put_waves(double value, const Waves& waves, float* out) {
    const double factor = std::pow(waves.highest / waves.lowest, 1.0 / (waves.count - 1));
    auto phase = static_cast<float>(value * waves.lowest);
    for (int i = 0; i < waves.count; ++i, phase *= static_cast<float>(factor)) {
        out[i] = std::sin(phase);
        out[waves.count + i] = std::cos(phase);
    }
    return out + 2 * waves.count;
}

void silu(Rows values, int count) {
    for (int i = 0; i < count * values.stride; ++i)
        values.values[i] /= 1 + kernels::quick_exp(-values.values[i]);
}

/// Over the first `keys` of a padded row.
void softmax(float* scores, int keys) {
    // Not much lower, because products that underflow are slow.
    constexpr float lowest = -50;
    const int count = padded(keys);
    float most = -HUGE_VALF, sum = 0;
#pragma omp simd reduction(max : most)
    for (int i = 0; i < count; ++i) {
        scores[i] = i < keys ? scores[i] : -1e30F;
        most = larger(most, scores[i]);
    }
    NEARMISS_SUMS(sum)
    for (int i = 0; i < count; ++i) sum += scores[i] = kernels::quick_exp(larger(scores[i] - most, lowest));
    const float scale = 1 / sum;
    for (int i = 0; i < count; ++i) scores[i] *= scale;
}

}  // namespace

/// One forward pass.
class TunedDenoiser::Pass {
public:
    Pass(const TunedDenoiser& net, const Draft& draft, const Guide& guide, kernels::Arena& arena)
        : net_(net), draft_(draft), guide_(guide), arena_(arena), width_(net.width_), tokens_(draft.tokens) {}

    void run(double time, Rows velocity) {
        const Rows labels = labels_at(time);
        std::copy_n(labels[0], width_, label_[0]);
        std::fill(label_[0] + width_, label_[1], 0.0F);
        silu(label_, 1);
        kernels::multiply(net_.text_in_, guide_.text, guide_.words, text_);
        embed(time, labels[0] + width_);
        for (const Layer& layer : net_.layers_) apply(layer);

        const Rows by = product(net_.final_modulation_, label_, 1);
        const Rows kinds = product(net_.out_, modulated(by[0]), tokens_);
        for (int token = 0; token < tokens_; ++token) {
            const int first = token < draft_.lanes ? 0 : latent_width;
            for (int i = 0; i < latent_width; ++i)
                velocity[token][i] =
                    kinds[token][first + i] + 4 * by[0][2 * width_ + first + i] * draft_.latents[token][i];
        }
    }

private:
    Rows rows(int count, int columns) const {
        return {arena_.room_for<float>(count * padded(columns)).data(), padded(columns)};
    }

    Rows product(const Dense& layer, Rows in, int count) const {
        const Rows out = rows(count, layer.outputs);
        kernels::multiply(layer, in, count, out);
        return out;
    }

    int free_between(int first, int end) const {
        return static_cast<int>(std::count(draft_.held + first, draft_.held + end, false));
    }

    Rows labels_at(double time) const {
        const Rows features = rows(1, label_features);
        std::fill_n(features[0], label_features, 0.0F);
        for (int topic = 0; topic <= scene_topic_count; ++topic)
            features[0][topic * max_topic_values + guide_.codes[topic]] = guide_.codes[topic] > 0 ? 1 : 0;
        float* next = put_waves(std::sqrt(time), time_waves, features[0] + fact_columns);
        next = put_waves(free_between(0, draft_.lanes), count_waves, next);
        next = put_waves(free_between(draft_.lanes, tokens_), count_waves, next);
        next[guide_.crop] = 1;
        next[crop_type_count] = free_between(0, draft_.lanes) < draft_.lanes ? 1 : 0;
        const Rows hidden = product(net_.label_in_, features, 1);
        silu(hidden, 1);
        return product(net_.label_out_, hidden, 1);
    }

    void embed(double time, float* shared) const {
        const Rows features = rows(tokens_, token_features);
        std::fill(features[0], features[tokens_], 0.0F);
        relate(net_.outline_of(draft_, arena_),
               static_cast<float>(metres_per_noise * std::sin(time * pi / 2)), pairs_,
               features.from(0, side_by_side_width), arena_);
        const int free_actors = free_between(draft_.lanes, tokens_);
        for (int token = 0, rank = 0; token < tokens_; ++token) {
            const int kind = token < draft_.lanes ? 0 : 1;
            std::copy_n(draft_.latents[token], latent_width, features[token] + kind * latent_width);
            features[token][2 * latent_width + kind] = 1;
            features[token][token_features - 1] = draft_.held[token] ? 1 : 0;
            if (kind == 0 || draft_.held[token]) continue;
            float* next = put_waves(++rank, rank_waves, features[token] + side_by_side_width + hint_features);
            put_waves((rank - 0.5) / free_actors, share_waves, next);
        }
        for (int word = 0; net_.fusion_ == Fusion::concatenation && word < guide_.words; ++word) {
            for (int i = 0; i < width_; ++i) shared[i] += text_[word][i] / static_cast<float>(guide_.words);
        }
        kernels::multiply(net_.in_, features, tokens_, states_);
        for (int token = 0; token < tokens_; ++token) {
            for (int i = 0; i < width_; ++i) states_[token][i] += shared[i];
            if (token >= std::min(draft_.lanes, max_scene_lanes) || draft_.held[token]) continue;
            for (int i = 0; i < width_; ++i) states_[token][i] += net_.lane_ranks_[token * width_ + i];
        }
    }

    /// The normalised states. `by` is null, or has the shifts and then the scales.
    Rows modulated(const float* by) const {
        for (int token = 0; token < tokens_; ++token) {
            float* __restrict values = normal_[token];
            kernels::normalise(states_[token], width_, values);
            if (!by) continue;
            for (int i = 0; i < width_; ++i) values[i] = by[i] + values[i] * (1 + by[width_ + i]);
        }
        return normal_;
    }

    /// One head, `depth` wide. The values lie `width_` columns after their keys. It writes whole panels of
    /// `out`.
    void attend(Rows queries, int count, Rows keys, int key_count, int depth, const float* pair_weights,
                Rows out, Finish how) const {
        const float scale = 1 / std::sqrt(static_cast<float>(depth));
        const Dense by_key{depth, key_count, packed_}, by_value{key_count, depth, packed_};
        std::fill_n(packed_, by_key.weight_count(), 0.0F);
        for (int key = 0; key < key_count; ++key) {
            float* column = packed_ + by_key.place_of(0, key);
            for (int i = 0; i < depth; ++i) column[i * kernels::panel_width] = keys[key][i] * scale;
        }
        kernels::multiply(by_key, queries, count, scores_);
        for (int row = 0; row < count; ++row) {
            if (pair_weights) add_pairs(row, pair_weights);
            softmax(scores_[row], key_count);
        }
        for (int first = 0; first < depth; first += kernels::panel_width) {
            for (int key = 0; key < key_count; ++key) {
                float* __restrict panel = packed_ + by_value.place_of(key, first);
                const float* values = keys[key] + width_ + first;
                for (int i = 0; i < kernels::panel_width; ++i) panel[i] = first + i < depth ? values[i] : 0;
            }
        }
        kernels::multiply(by_value, scores_, count, out, how);
    }

    void add_pairs(int token, const float* weights) const {
        float* __restrict scores = scores_[token];
        const Rows pairs = pairs_.from(token * pair_features);
        for (int other = 0; other < pairs.stride; ++other) {
            float sum = 0;
            for (int feature = 0; feature < pair_features; ++feature)
                sum += weights[feature] * pairs[feature][other];
            scores[other] += static_cast<float>(pair_gain) * sum;
        }
    }

    void read_text(const TextAttention& cross) const {
        const Rows words = product(cross.key_value, text_, guide_.words);
        kernels::multiply(cross.query, modulated(nullptr), tokens_, wide_);
        attend(wide_, tokens_, words, guide_.words, width_, nullptr, mixed_, Finish::set);
        if (net_.fusion_ == Fusion::cross_global) {
            const Rows asking{cross.summary.data(), width_}, answers = rows(summary_tokens, width_);
            attend(asking, summary_tokens, words, guide_.words, width_, nullptr, answers, Finish::set);
            for (int row = 0; row < summary_tokens; ++row) {
                for (int i = 0; i < width_; ++i) answers[row][i] += asking[row][i];
                kernels::normalise(answers[row], width_, answers[row]);
            }
            const Rows summary = product(cross.summary_key_value, answers, summary_tokens);
            for (int row = 0; row < summary_tokens; ++row) {
                for (int i = 0; i < width_; ++i) summary[row][width_ + i] *= cross.gate;
            }
            attend(wide_, tokens_, summary, summary_tokens, width_, nullptr, mixed_, Finish::add);
        }
        kernels::multiply(cross.out, mixed_, tokens_, states_, Finish::add);
    }

    void apply(const Layer& layer) const {
        const int depth = width_ / attention_heads;
        const Rows by = product(layer.modulation, label_, 1);
        kernels::multiply(layer.in, modulated(by[0]), tokens_, wide_);
        // In rising order, so that each head overwrites the padding of the one before.
        for (int head = 0; head < attention_heads; ++head)
            attend(wide_.from(0, head * depth), tokens_, wide_.from(0, width_ + head * depth), tokens_, depth,
                   &layer.pair_bias[head * pair_features], mixed_.from(0, head * depth), Finish::set);
        kernels::multiply(layer.out, mixed_, tokens_, states_, Finish::add);
        if (layer.cross) read_text(*layer.cross);
        kernels::multiply(layer.up, modulated(by[0] + 2 * width_), tokens_, wide_);
        silu(wide_, tokens_);
        kernels::multiply(layer.down, wide_, tokens_, states_, Finish::add);
    }

    const TunedDenoiser& net_;
    const Draft& draft_;
    const Guide& guide_;
    kernels::Arena& arena_;
    int width_;
    int tokens_;
    int longest_ = std::max({tokens_, guide_.words, summary_tokens});
    Rows label_ = rows(1, width_);
    Rows text_ = rows(guide_.words, width_);
    Rows pairs_ = rows(tokens_ * pair_features, tokens_);
    Rows states_ = rows(tokens_, width_);
    Rows normal_ = rows(tokens_, width_);
    Rows mixed_ = rows(tokens_, width_ + kernels::panel_width);
    Rows wide_ = rows(tokens_, 3 * width_);
    Rows scores_ = rows(longest_, longest_);
    float* packed_ = rows(padded(longest_), width_).values;
};

void TunedDenoiser::predict(const Draft& draft, const Guide& guide, double time, Rows velocity) const {
    thread_local kernels::Arena arena;
    arena.reuse();
    Pass pass(*this, draft, guide, arena);
    kernels::with_vectors([&](auto) { pass.run(time, velocity); });
}

}  // namespace nearmiss::scene
