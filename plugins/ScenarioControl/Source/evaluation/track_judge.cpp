#include "plugins/ScenarioControl/Source/evaluation/track_judge.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>
#include <optional>
#include <sstream>
#include <vector>

namespace nearmiss::scene {
namespace {

using Point = std::complex<double>;

constexpr double degree = std::numbers::pi / 180;
constexpr int rows_per_second = 10;
constexpr double standing = 0.3;
/// Of the angle between two that are on one road.
constexpr double least_cosine = 0.7;

struct Row {
    Point position;
    Point forward;
    double speed = 0;
};

struct Mover {
    std::string type;
    double length = 0;
    double width = 0;
    int first = 0;
    std::vector<Row> rows;

    int last() const { return first + static_cast<int>(rows.size()) - 1; }
    const Row& at(int row) const {
        return rows[static_cast<std::size_t>(std::clamp(row, first, last()) - first)];
    }
    /// x is ahead of it, and y to its left.
    Point sees(int row, Point point) const { return (point - at(row).position) / at(row).forward; }
};

std::map<std::string, Mover> movers_in(std::string_view csv) {
    std::string text(csv.substr(csv.find('\n') + 1));
    std::ranges::replace(text, ',', ' ');
    std::istringstream cells(text);
    cells.imbue(std::locale::classic());
    std::map<std::string, Mover> movers;
    std::string id, type;
    for (double time = 0, x = 0, y = 0, z = 0, heading = 0, speed = 0, length = 0, width = 0, height = 0;
         cells >> time >> id >> type >> x >> y >> z >> heading >> speed >> length >> width >> height;) {
        const Mover first{type, length, width, static_cast<int>(std::lround(time * rows_per_second)), {}};
        movers.try_emplace(id, first).first->second.rows.push_back({{x, y}, std::polar(1.0, heading), speed});
    }
    return movers;
}

/// Between two boxes; 0 if they overlap.
double distance_between(const Mover& a, const Row& here, const Mover& b, const Row& there) {
    double least = HUGE_VAL;
    bool is_apart = false;
    const auto measure = [&](const Mover& box, const Row& at, const Mover& other, const Row& from) {
        std::array<int, 4> beyond{};
        for (const Point corner : {Point(1, 1), Point(1, -1), Point(-1, 1), Point(-1, -1)}) {
            const Point world = from.position + from.forward * Point(corner.real() * other.length / 2,
                                                                     corner.imag() * other.width / 2);
            const Point local = (world - at.position) / at.forward;
            const double x = std::abs(local.real()) - box.length / 2,
                         y = std::abs(local.imag()) - box.width / 2;
            least = std::min(least, std::hypot(std::max(x, 0.0), std::max(y, 0.0)));
            beyond[local.real() > 0 ? 0 : 1] += x >= 0;
            beyond[local.imag() > 0 ? 2 : 3] += y >= 0;
        }
        is_apart |= std::ranges::count(beyond, 4) > 0;
    };
    measure(a, here, b, there);
    measure(b, there, a, here);
    return is_apart ? std::max(least, 1e-6) : 0;
}

/// How near two come to a crash: 0 for a contact, and under 1 for a near miss.
struct Conflict {
    double margin = HUGE_VAL;
    int row = 0;
};

/// A near miss has a clearance under 1.5 m, a time to collision under 3 s, or a post-encroachment time under
/// 2 s.
Conflict conflict_between(const Mover& a, const Mover& b) {
    constexpr double clearance = 1.5, reach = 12, farthest_in_way = 60;
    constexpr int ttc_rows = 30, pet_rows = 20;
    // The margins up to which each measure counts, so that the nearest comes first.
    constexpr double by_clearance = 0.8, by_pet = 0.9;
    Conflict worst;
    const auto note = [&](double margin, int row) {
        if (margin < worst.margin) worst = {margin, row};
    };
    const auto touch = [&](const Row& here, const Row& there) {
        return std::abs(here.position - there.position) < reach + a.length &&
               distance_between(a, here, b, there) == 0;
    };
    const auto later = [](Row row, int rows) {
        row.position += row.forward * (row.speed * rows / rows_per_second);
        return row;
    };
    for (int row = std::max(a.first, b.first); row <= std::min(a.last(), b.last()) && worst.margin > 0;
         ++row) {
        if (const double apart = distance_between(a, a.at(row), b, b.at(row)); apart < clearance)
            note(by_clearance * apart / clearance, row);
        // Failing a near miss, it is whoever is nearest in its way.
        const Point seen = a.sees(row, b.at(row).position);
        if (seen.real() > 0 && std::abs(seen.imag()) < (a.width + b.width) / 2)
            note(1 + seen.real() / farthest_in_way, row);
        const double facing = (b.at(row).forward / a.at(row).forward).real();
        // Oncoming traffic in a bend seems to be on a collision course.
        for (int ahead = 1; ahead < (facing < -least_cosine ? rows_per_second / 2 : ttc_rows); ++ahead) {
            if (touch(later(a.at(row), ahead), later(b.at(row), ahead)))
                note(std::lerp(by_pet, 1.0, 1.0 * ahead / ttc_rows), row);
        }
        for (int other = std::max(b.first, row - pet_rows); other <= std::min(b.last(), row + pet_rows);
             ++other) {
            const bool crosses =
                std::abs((b.at(other).forward / a.at(row).forward).real()) < std::cos(30 * degree);
            if (crosses && other != row && touch(a.at(row), b.at(other)))
                note(std::lerp(by_clearance, by_pet, 1.0 * std::abs(other - row) / pet_rows),
                     std::max(row, other));
        }
    }
    return worst;
}

/// What one party does, up to a row.
struct Conduct {
    bool reverses = false;
    double turn = 0;   ///< Of its course, where that bends more sharply than a road does.
    double aside = 0;  ///< The farthest from the line on which it set out, and not counting turns.
    double lost_speed = 0;

    Conduct(const Mover& mover, int last) {
        constexpr double widest_turn = 40, least_step = 0.3;
        Point from = mover.at(0).position;
        std::optional<Point> course;
        double fastest = 0;
        for (int row = mover.first; row <= std::min(last, mover.last()); ++row) {
            const Row& now = mover.at(row);
            reverses |= now.speed < -standing;
            fastest = std::max(fastest, std::abs(now.speed));
            lost_speed = std::max(lost_speed, fastest - std::abs(now.speed));
            const Point step = now.position - from;
            if (std::abs(step) < least_step) continue;
            const double bend = course ? std::arg(step / *course) : 0;
            if (std::abs(bend) > std::abs(step) / widest_turn) turn += bend;
            const double left = mover.sees(0, now.position).imag();
            if (std::abs(left) > std::abs(aside)) aside = left;
            course = step;
            from = now.position;
        }
    }
};

class Judge {
public:
    Judge(const Mover& ego, const Mover* other, Conflict conflict)
        : ego_(ego),
          other_(other),
          row_(other ? conflict.row : ego.last()),
          is_contact_(other && conflict.margin == 0),
          is_near_(conflict.margin < 1),
          last_(is_contact_ ? row_ - 1 : row_ + 3 * rows_per_second) {}

    Answers answers() const {
        return {{"other's kind", kind()},
                {"ego's manoeuvre", manoeuvre(ego_, other_)},
                {"other's manoeuvre", other_ ? manoeuvre(*other_, &ego_) : "nobody"},
                {"direction", direction()},
                {"side", other_ && ego_.sees(0, other_->at(0).position).imag() > 0 ? "left" : "right"},
                {"outcome", outcome()}};
    }

private:
    std::string kind() const {
        // Tracks tell these from their types only by size.
        constexpr double pickup_length = 5.6, longest_truck = 14;
        if (!other_) return "nobody";
        if (other_->type == "van" && std::abs(other_->length - pickup_length) < 0.01) return "pickup";
        return other_->type == "truck" && other_->length > longest_truck ? "semi" : other_->type;
    }

    std::string outcome() const {
        constexpr double hard_loss = 4;
        if (other_) return is_contact_ ? "contact" : is_near_ ? "near miss" : "no contact";
        const Conduct own(ego_, last_);
        return std::abs(own.aside) > 1 || own.lost_speed > hard_loss ? "incident" : "nothing";
    }

    /// The cosine of the angle between the ways in which they come. One on foot crosses where the ego has got
    /// to.
    double alignment() const {
        const bool is_on_foot = other_->type == "pedestrian" || other_->type == "animal";
        return (other_->at(0).forward / ego_.at(is_on_foot ? row_ : 0).forward).real();
    }
    bool is_same_way() const { return other_ && other_->type != "object" && alignment() > least_cosine; }

    /// How far the other starts to the left of `own`'s line.
    static double apart_at_first(const Mover& own, const Mover& other) {
        // A bend carries a far one aside, and turns it by twice the angle at which it is seen.
        const Point seen = own.sees(0, other.at(0).position);
        return (seen * std::polar(1.0, -std::arg(other.at(0).forward / own.at(0).forward) / 2)).imag();
    }

    bool changes_lane(const Mover& own, const Mover& other) const {
        constexpr double begun = 0.9, whole = 2.2, in_line = 1.2;
        const double aside = Conduct(own, last_).aside, apart = apart_at_first(own, other);
        const bool goes_round = std::abs(apart) < in_line && own.sees(0, other.at(0).position).real() > 0;
        const bool makes_way = std::abs(apart) >= in_line && aside * apart < 0;
        // In a bend, both leave their first lines.
        const bool is_bend = std::abs(std::arg(own.at(row_).forward / own.at(0).forward)) > 5 * degree &&
                             std::abs(Conduct(other, last_).aside) > whole &&
                             aside * Conduct(other, last_).aside > 0;
        const bool stays_in_line =
            std::abs(apart) < in_line && std::abs(own.sees(row_, other.at(row_).position).imag()) < in_line;
        return !goes_round && !makes_way && !stays_in_line && !is_bend &&
               std::abs(aside) > (is_contact_ ? begun : whole);
    }

    std::string manoeuvre(const Mover& own, const Mover* other) const {
        constexpr double least_turn = 20 * degree, least_loss = 2, abreast = 0.7;
        const Conduct conduct(own, last_);
        if (conduct.reverses) return "reverses";
        const int before = row_ - rows_per_second;
        const Point seen = other ? own.sees(before, other->at(before).position) : Point(own.length, 0);
        const int moved_until = !other ? 0 : is_contact_ ? row_ : row_ - 2 * rows_per_second;
        const bool evades = std::abs(own.at(moved_until).speed) > standing && seen.real() > own.length / 2;
        if (std::abs(own.at(row_).speed) < standing && !evades) return "stops";
        if (std::abs(conduct.turn) > least_turn) return conduct.turn > 0 ? "turns left" : "turns right";
        if (other && is_same_way()) {
            if (changes_lane(own, *other)) return "changes lane";
            const bool was_behind = own.sees(0, other->at(0).position).real() > 0;
            const bool is_out = std::abs(other->sees(row_, own.at(row_).position).imag()) >
                                abreast * (own.width + other->width) / 2;
            const bool gains =
                own.at(row_).speed > other->at(row_).speed + 1 && conduct.lost_speed < least_loss;
            if (was_behind && is_out && gains && std::abs(Conduct(*other, last_).aside) < abreast &&
                std::abs(Conduct(*other, last_).turn) < least_turn)
                return "passes";
        }
        return Conduct(own, std::min(row_, last_)).lost_speed > least_loss && !evades ? "stops" : "goes on";
    }

    std::string direction() const {
        constexpr double next_lane = 2, abreast = 15;
        if (!other_ || other_->type == "object") return "alone";
        if (alignment() < -least_cosine) return "oncoming";
        if (alignment() < least_cosine) return "crossing";
        const Point first = ego_.sees(0, other_->at(0).position),
                    then = ego_.sees(row_, other_->at(row_).position);
        const bool ends_in_line = std::abs(then.imag()) < (ego_.width + other_->width) / 2 - 0.3 &&
                                  std::abs(then.real()) > ego_.length / 2;
        if (std::abs(apart_at_first(ego_, *other_)) > next_lane &&
            (std::abs(first.real()) < abreast || changes_lane(*other_, ego_) || !ends_in_line))
            return "beside";
        return first.real() > 0 ? "ahead" : "behind";
    }

    const Mover& ego_;
    const Mover* other_;  ///< Null if nobody comes near.
    int row_;             ///< Of the conflict.
    bool is_contact_;
    bool is_near_;
    int last_;  ///< The last row that tells what they were doing.
};

}  // namespace

Answers judge_tracks(std::string_view csv, const std::set<std::string>& bystanders) {
    const std::map<std::string, Mover> movers = movers_in(csv);
    const Mover& ego = movers.at("ego");
    const Mover* other = nullptr;
    Conflict worst{2};
    for (const auto& [id, mover] : movers) {
        const Conflict conflict = &mover == &ego ? Conflict() : conflict_between(ego, mover);
        if (conflict.margin > 0 && bystanders.contains(id)) continue;
        if (std::pair(conflict.margin, conflict.row) < std::pair(worst.margin, worst.row))
            std::tie(other, worst) = std::pair(&mover, conflict);
    }
    return Judge(ego, other, worst).answers();
}

}  // namespace nearmiss::scene
