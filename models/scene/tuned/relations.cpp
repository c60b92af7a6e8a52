#include "models/scene/tuned/relations.h"

#include <algorithm>

#include "kernels/vectors.h"
#include "models/scene/architecture.h"
#include "models/scene/features.h"

namespace nearmiss::scene {
namespace {

using kernels::Rows;

/// One point of every token, by axis, so that loops over the tokens vectorise.
struct Points {
    const float* x;
    const float* y;

    Vec2 at(int token) const { return {x[token], y[token]}; }
    float square_from(float from_x, float from_y, int token) const {
        return squared(x[token] - from_x) + squared(y[token] - from_y);
    }
};

void put(Vec2 value, float* columns) {
    columns[0] = static_cast<float>(value.x);
    columns[1] = static_cast<float>(value.y);
}

Vec2 unit(Vec2 way) {
    return (1 / (norm(way) + 1e-3)) * way;
}

void put_nearness(const Points& from, int token, const Points& to, int count, float reach,
                  float* __restrict out) {
    const float x = from.x[token], y = from.y[token];
    for (int other = 0; other < count; ++other)
        out[other] = squared(reach) / (to.square_from(x, y, other) + squared(reach));
}

/// The way to a blend of the `to` that are within about `reach`, in units of `reach`.
Vec2 pull(const Points& from, int token, const Points& to, int count, float reach) {
    const float x = from.x[token], y = from.y[token];
    float total = 0, sum_x = 0, sum_y = 0;
    NEARMISS_SUMS(total, sum_x, sum_y)
    for (int other = 0; other < count; ++other) {
        const float weight = squared(squared(reach) / (to.square_from(x, y, other) + squared(reach)));
        total += weight;
        sum_x += weight * (to.x[other] - x);
        sum_y += weight * (to.y[other] - y);
    }
    return (2 / ((total + 0.05) * reach)) * Vec2{sum_x, sum_y};
}

void put_actor_hints(const float* lane, Vec2 centre, float reach, float* hints) {
    const auto point = [&](int index) { return Vec2{lane[2 * index], lane[2 * index + 1]}; };
    int nearest = 0;
    for (int index = 1; index < lane_points; ++index) {
        if (distance(point(index), centre) < distance(point(nearest), centre)) nearest = index;
    }
    const int from = std::min(nearest, lane_points - 2);
    const Vec2 forward = unit(point(from + 1) - point(from)), way = point(nearest) - centre;
    const Vec2 across = way - dot(way, forward) * forward;
    put({std::tanh(2 * across.x / reach), std::tanh(2 * across.y / reach)}, hints);
    put(forward, hints + 2);
    hints[4] = static_cast<float>(std::min(norm(across) / lane_pitch, 3.0));
}

}  // namespace

void relate(const Outline& outline, float blur, Rows pairs, Rows hints, kernels::Arena& arena) {
    const int count = kernels::padded(outline.tokens);
    const Rows axes{arena.room_for<float>(2 * lane_points * count).data(), count};
    for (int column = 0; column < 2 * lane_points; ++column) {
        for (int token = 0; token < count; ++token)
            axes[column][token] =
                token < outline.tokens ? outline.rows[token][token < outline.lanes ? column : column % 2] : 0;
    }
    const auto points = [&](int index) { return Points{axes[2 * index], axes[2 * index + 1]}; };
    const Points starts = points(0), ends = points(lane_points - 1), middles = points(lane_points / 2);
    const float tight = blur + 1, loose = blur + 1.5F * static_cast<float>(lane_pitch);
    kernels::with_vectors([&](auto) {
        for (int token = 0; token < outline.tokens; ++token) {
            const Rows own = pairs.from(token * pair_features);
            put_nearness(ends, token, starts, count, tight, own[0]);
            put_nearness(starts, token, ends, count, tight, own[1]);
            put_nearness(starts, token, starts, count, loose, own[2]);
            put_nearness(ends, token, ends, count, loose, own[3]);
            float* __restrict least = own[4];
            const float x = middles.x[token], y = middles.y[token];
            std::fill_n(least, count, HUGE_VALF);
            for (int index = 0; index < lane_points; ++index) {
                const Points to = points(index);
                for (int other = 0; other < count; ++other)
                    least[other] = smaller(least[other], to.square_from(x, y, other));
            }

            std::fill_n(hints[token], hint_features, 0.0F);
            if (token < outline.lanes) {
                put(pull(ends, token, starts, outline.lanes, blur + 0.1F), hints[token]);
                put(pull(starts, token, ends, outline.lanes, blur + 0.1F), hints[token] + 2);
            } else if (outline.lanes > 0) {
                const auto lane = static_cast<int>(std::min_element(least, least + outline.lanes) - least);
                put_actor_hints(outline.rows[lane], middles.at(token), blur + 0.2F, hints[token] + 4);
            }
            for (int other = 0; other < count; ++other)
                least[other] = squared(loose) / (least[other] + squared(loose));
        }
    });
    const Rows apart = hints.from(0, hint_features - 2);
    separate(outline, 0.3F * blur, apart, arena);
    for (int token = outline.lanes; token < outline.tokens; ++token) {
        for (const int axis : {0, 1})
            apart[token][axis] = std::clamp(apart[token][axis] / (blur + 0.5F), -3.0F, 3.0F);
    }
}

void separate(const Outline& outline, float slack, Rows metres, kernels::Arena& arena) {
    constexpr float gap = 1;
    const int count = outline.tokens - outline.lanes;
    const Rows columns{arena.room_for<float>(6 * count).data(), count};
    float *x = columns[0], *y = columns[1], *cos = columns[2], *sin = columns[3], *length = columns[4],
          *width = columns[5];
    for (int actor = 0; actor < count; ++actor) {
        const float* row = outline.rows[outline.lanes + actor];
        const Vec2 forward = unit({row[actor_heading_column], row[actor_heading_column + 1]});
        x[actor] = row[0];
        y[actor] = row[1];
        cos[actor] = static_cast<float>(forward.x);
        sin[actor] = static_cast<float>(forward.y);
        length[actor] = std::clamp(row[actor_size_column], 0.3F, 20.0F);
        width[actor] = std::clamp(row[actor_size_column + 1], 0.3F, 3.0F);
    }
    kernels::with_vectors([&](auto) {
        for (int i = 0; i < count; ++i) {
            float push = 0;
            NEARMISS_SUMS(push)
            for (int j = 0; j < count; ++j) {
                const float parallel = std::abs(cos[i] * cos[j] + sin[i] * sin[j]),
                            square = std::abs(cos[i] * sin[j] - sin[i] * cos[j]);
                const float ahead = cos[i] * (x[j] - x[i]) + sin[i] * (y[j] - y[i]),
                            aside = cos[i] * (y[j] - y[i]) - sin[i] * (x[j] - x[i]);
                const float along =
                    (length[i] + length[j] * parallel + width[j] * square) / 2 + gap - std::abs(ahead);
                const float across = ((width[i] + length[j] * square + width[j] * parallel) / 2 + 0.3F +
                                      slack - std::abs(aside)) /
                                     (0.3F + 2 * slack);
                push -= ahead == 0
                            ? 0
                            : std::copysign(larger(along, 0.0F), ahead) * clamped(across, 0.0F, 1.0F) / 2;
            }
            put({push * cos[i], push * sin[i]}, metres[outline.lanes + i]);
        }
    });
}

}  // namespace nearmiss::scene
