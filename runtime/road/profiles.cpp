#include "runtime/road/profiles.h"

#include <algorithm>
#include <set>

#include "runtime/road/reference_line.h"

namespace nearmiss {
namespace {

/// A shorter piece is what rounding has left.
constexpr double least_length = 1e-7;

Cubic piece_from(const Profile& profile, double s) {
    const auto after = std::ranges::upper_bound(profile, s, {}, &Cubic::s);
    return after == profile.begin() ? Cubic{s} : restarted_at(*std::prev(after), s);
}

/// Leaves out a piece that only goes on with the one before.
void push(Profile& profile, const Cubic& piece) {
    if (profile.empty() || restarted_at(profile.back(), piece.s) != piece) profile.push_back(piece);
}

}  // namespace

Profile sum(const Profile& a, double scale, const Profile& b) {
    std::set<double> starts;
    for (const Cubic& piece : a) starts.insert(piece.s);
    for (const Cubic& piece : b) starts.insert(piece.s);
    Profile total;
    for (const double s : starts) {
        const Cubic p = piece_from(a, s);
        const Cubic q = piece_from(b, s);
        total.push_back({s, p.a + scale * q.a, p.b + scale * q.b, p.c + scale * q.c, p.d + scale * q.d});
    }
    return total;
}

Profile slice(const Profile& profile, double from, double to) {
    Profile part;
    for (Cubic piece : profile) {
        if (piece.s <= from + least_length) {
            part = {restarted_at(piece, from)};
            part.back().s = 0;
        } else if (piece.s < to - least_length) {
            piece.s -= from;
            part.push_back(piece);
        }
    }
    return part;
}

void splice(Profile& profile, double s, const Profile& rest) {
    std::erase_if(profile, [&](const Cubic& piece) { return piece.s >= s - least_length; });
    if (!profile.empty() && (rest.empty() || rest.front().s > 0)) push(profile, {s});
    for (Cubic piece : rest) {
        piece.s += s;
        push(profile, piece);
    }
}

Profile stretched(Profile profile, double factor) {
    for (auto& [s, a, b, c, d] : profile) {
        s *= factor;
        b /= factor;
        c /= factor * factor;
        d /= factor * factor * factor;
    }
    return profile;
}

Profile interpolated(std::span<const double> stations, const std::function<double(double)>& value_at) {
    Profile profile;
    for (std::size_t i = 0; i + 1 < stations.size(); ++i) {
        // Newton's forward differences, stopping short of the next station, where the value may jump.
        const double s = stations[i], step = (stations[i + 1] - s - least_length) / 3;
        if (step <= least_length && !profile.empty()) continue;
        std::array<double, 4> differences{};
        for (int k = 0; k < 4; ++k) differences[k] = value_at(s + k * step);
        for (int order = 1; order < 4; ++order) {
            for (int k = 3; k >= order; --k) differences[k] -= differences[k - 1];
        }
        const auto [value, first, second, third] = differences;
        push(profile, step <= least_length
                          ? Cubic{s, value}
                          : Cubic{s, value, (first - second / 2 + third / 3) / step,
                                  (second - third) / (2 * step * step), third / (6 * step * step * step)});
    }
    return profile;
}

double slope_of(const Profile& profile, double s, double length) {
    return piece_from(profile, std::max(0.0, std::min(s, length - least_length))).b;
}

}  // namespace nearmiss
