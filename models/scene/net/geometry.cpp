#include "models/scene/net/geometry.h"

namespace nearmiss::scene {
namespace {

constexpr double far = 1e6;

/// The overlap, as a share of the boxes' areas, at which the collision penalty saturates.
constexpr double full_overlap = 0.1;

/// [scenes, i, j]: from each of `from` to each of `to`, which are [scenes, points, 2].
Tensor squared_distances(const Tensor& from, const Tensor& to) {
    const auto along = [&](int axis) {
        return (from.select(2, axis).unsqueeze(2) - to.select(2, axis).unsqueeze(1)).square_();
    };
    return along(0).add_(along(1));
}

/// The way from each of `from` to a blend of the `to` that are within about `reach`, in units of `reach`.
Tensor pull(const Tensor& from, const Tensor& to, const Tensor& squares, const Tensor& reach) {
    const Tensor weights = (squares / reach.square()).add_(1).pow_(-2);
    const Tensor total = weights.sum(2, true);
    return 2 * (weights.bmm(to) - total * from) / ((total + 0.05) * reach);
}

Tensor actor_hints(const Tensor& centres, const Tensor& points, const Tensor& nearest, const Tensor& reach) {
    const Tensor steps = points.diff(1, 2);
    const Tensor directions = torch::cat({steps, steps.narrow(2, -1, 1)}, 2);
    const auto at_nearest = [&](const Tensor& values) {
        return values.flatten(1, 2).gather(1, nearest.unsqueeze(2).expand({-1, -1, 2}));
    };
    Tensor forward = at_nearest(directions);
    forward = forward / (forward.norm(2, 2, true) + 1e-3);
    const Tensor way = at_nearest(points) - centres;
    const Tensor across = way - forward * (way * forward).sum(2, true);
    return torch::cat(
        {(2 * across / reach).tanh(), forward, (across.norm(2, 2, true) / lane_pitch).clamp_max(3)}, 2);
}

}  // namespace

Relations relations_of(const Tensor& rows, const Tokens& tokens, const Tensor& blur) {
    const torch::NoGradGuard no_gradients;
    const c10::impl::ExcludeDispatchKeyGuard full_precision(c10::autocast_dispatch_keyset);
    const std::int64_t count = rows.size(1);
    const Tensor line = rows.narrow(2, 0, 2 * lane_points).unflatten(2, {lane_points, 2});
    const Tensor points = torch::where(tokens.is_lane.unsqueeze(2).unsqueeze(3), line, line.narrow(2, 0, 1));
    const Tensor starts = points.select(2, 0).contiguous();
    const Tensor ends = points.select(2, lane_points - 1).contiguous();
    const Tensor middles = points.select(2, lane_points / 2).contiguous();
    const Tensor reach = blur.view({-1, 1, 1});

    const Tensor end_to_start = squared_distances(ends, starts);
    const Tensor to_points =
        squared_distances(middles, points.transpose(1, 2).flatten(1, 2)).unflatten(2, {lane_points, count});
    const Tensor to_tokens = to_points.amin(2);
    const Tensor tight = (reach + 1).square();
    const Tensor loose = (reach + 1.5 * lane_pitch).square();
    const Tensor pairs = torch::stack({end_to_start / tight, end_to_start.transpose(1, 2) / tight,
                                       squared_distances(starts, starts) / loose,
                                       squared_distances(ends, ends) / loose, to_tokens / loose},
                                      1)
                             .add_(1)
                             .reciprocal_();

    const Tensor not_lane = tokens.is_lane.logical_not().unsqueeze(1) * far;
    const Tensor lane_hints =
        torch::cat({pull(ends, starts, end_to_start + not_lane, reach + 0.1),
                    pull(starts, ends, end_to_start.transpose(1, 2) + not_lane, reach + 0.1)},
                   2);
    const Tensor lane = (to_tokens + not_lane).argmin(2);
    const Tensor point = to_points.gather(3, lane.view({-1, count, 1, 1}).expand({-1, -1, lane_points, 1}))
                             .squeeze(3)
                             .argmin(2);
    return {pairs.flatten(2),
            torch::cat({lane_hints * tokens.is_lane.unsqueeze(2),
                        actor_hints(middles, points, lane * lane_points + point, reach + 0.2) *
                            tokens.is_actor.unsqueeze(2),
                        (separation(rows, tokens.is_actor, 0.3 * blur) / (reach + 0.5)).clamp(-3, 3)},
                       2)};
}

Tensor separation(const Tensor& all_rows, const Tensor& all_actors, const Tensor& slack) {
    constexpr double gap = 1;
    // Lanes come first, and are most of the tokens.
    const std::int64_t first = all_actors.any(0).to(torch::kInt8).argmax().item<std::int64_t>();
    const Tensor rows = all_rows.slice(1, first);
    const Tensor is_actor = all_actors.slice(1, first);
    Tensor forward = rows.narrow(2, actor_heading_column, 2);
    forward = forward / (forward.norm(2, 2, true) + 1e-3);
    const Tensor left = torch::stack({-forward.select(2, 1), forward.select(2, 0)}, 2);
    const auto seen_along = [&](const Tensor& axis) {
        const Tensor centres = rows.narrow(2, 0, 2);
        return axis.bmm(centres.transpose(1, 2)) - (axis * centres).sum(2, true);
    };
    const Tensor length = rows.narrow(2, actor_size_column, 1).clamp(0.3, 20);
    const Tensor width = rows.narrow(2, actor_size_column + 1, 1).clamp(0.3, 3);
    const Tensor parallel = forward.bmm(forward.transpose(1, 2)).abs();
    const Tensor square = left.bmm(forward.transpose(1, 2)).abs();
    const Tensor their_length = length.transpose(1, 2);
    const Tensor their_width = width.transpose(1, 2);
    const Tensor ahead = seen_along(forward);
    const Tensor along =
        ((length + their_length * parallel + their_width * square) / 2 + gap - ahead.abs()).relu();
    const Tensor across = ((width + their_length * square + their_width * parallel) / 2 + 0.3 +
                           slack.view({-1, 1, 1}) - seen_along(left).abs()) /
                          (0.3 + 2 * slack.view({-1, 1, 1}));
    const Tensor others =
        is_actor.unsqueeze(1) & is_actor.unsqueeze(2) & ~torch::eye(rows.size(1), is_actor.options());
    const Tensor push = -(ahead.sign() * along * across.clamp(0, 1) * others).sum(2, true) / 2;
    return torch::constant_pad_nd(push * forward, {0, 0, first, 0});
}

Tensor bias_from(const Tensor& weights, const Relations& relations, const Tensor& hidden) {
    const c10::impl::ExcludeDispatchKeyGuard full_precision(c10::autocast_dispatch_keyset);

    const Tensor each = (pair_gain * weights).expand({relations.pairs.size(0), -1, -1});
    return each.bmm(relations.pairs).unflatten(2, {hidden.size(3), -1}) + hidden;
}

Tensor collision_penalty(const Tensor& rows, const Tensor& is_actor) {
    const auto offsets = [&](int axis) {
        return rows.select(2, axis).unsqueeze(1) - rows.select(2, axis).unsqueeze(2);
    };
    const auto sums = [](const Tensor& values) { return values.unsqueeze(1) + values.unsqueeze(2); };
    const Tensor fixed = rows.detach();
    const Tensor heading =
        torch::atan2(fixed.select(2, actor_heading_column + 1), fixed.select(2, actor_heading_column))
            .unsqueeze(2);
    const Tensor length = fixed.select(2, actor_size_column).clamp_min(0.3);
    const Tensor width = fixed.select(2, actor_size_column + 1).clamp_min(0.3);
    const Tensor dx = offsets(0);
    const Tensor dy = offsets(1);
    const Tensor along = (sums(length) / 2 - (dx * heading.cos() + dy * heading.sin()).abs()).relu();
    const Tensor across = (sums(width) / 2 - (dy * heading.cos() - dx * heading.sin()).abs()).relu();
    const Tensor counted =
        is_actor.unsqueeze(1) & is_actor.unsqueeze(2) & ~torch::eye(rows.size(1), is_actor.options());
    const Tensor penalties = (along * across / (sums(length * width) * full_overlap)).tanh() * counted;
    return penalties.sum({1, 2}) / (2 * is_actor.sum(1).clamp_min(1));
}

}  // namespace nearmiss::scene
