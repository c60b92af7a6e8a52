#include "plugins/Events/Source/layout/starts.h"

#include <algorithm>
#include <map>

#include "runtime/core/error.h"
#include "runtime/scenario/request/standard_cases.h"

namespace nearmiss::scene {
namespace {

using enum Deed;

/// One that is on a side of another is at least this far to that side, in metres. Its check asks for 0.5.
constexpr double least_aside = 0.6;
constexpr double least_abreast = 1;
constexpr double from_edge = 0.1;

enum class Arm { same, left, opposite, right };

Arm arm_of(const Way& way, const Way& anchors) {
    const double angle = wrap_angle(way.heading - anchors.heading);
    if (std::abs(angle) < pi / 4) return Arm::same;
    return std::abs(angle) > 3 * pi / 4 ? Arm::opposite : angle < 0 ? Arm::left : Arm::right;
}

class Finder {
public:
    Finder(const Context& context, std::size_t index)
        : context_(context),
          stage_(context.stage),
          request_(stage_.request),
          index_(index),
          part_(request_.parts[index]),
          size_(stage_.sizes[index]),
          encounter_(context.encounter_of(index)),
          link_(link_for(context, index)),
          anchor_(context.problem.plan(link_.anchor)),
          partner_(encounter_ ? context.problem.plan(*context.plan_of(encounter_->other_than(index)))
                              : anchor_),
          way_(*anchor_.road),
          across_(stage_.across_of(way_)),
          facing_(anchor_.follows_path ? 1 : anchor_.base.facing),
          kerb_(stage_.kerb_side() * facing_),
          lane_(across_.lane_at(anchor_.offset.value)) {}

    std::vector<Start> starts() const {
        switch (role_of(part_, request_)) {
            case Role::across:
                return across_road();
            case Role::junction:
                if (stage_.place.radius == 0) throw Error("the road has no junction there");
                return through_junction();
            case Role::screen:
                return screening();
            case Role::closure:
                return {closing()};
            default:
                return on_the_road();
        }
    }

private:
    /// One who crosses the road is no anchor for those on it.
    static Link link_for(const Context& context, std::size_t index) {
        const Relation& relation = context.relations.parts[index];
        const auto revealer = context.plan_of(relation.revealer);
        const auto passer = relation.passer > 0 ? context.plan_of(relation.passer) : std::nullopt;
        const bool is_uncovered = revealer && context.problem.plan(*revealer).find(Step::Kind::offset);
        Link link{.anchor = is_uncovered ? *revealer
                                         : passer.value_or(context.plan_of(relation.anchor).value_or(0)),
                  .is_uncovered = is_uncovered};
        if (!context.problem.plan(link.anchor).road->is_on_lanes) link.anchor = 0;
        return link;
    }

    /// As an offset's sign.
    std::optional<int> side() const {
        const auto side = stage_.side_of(part_);
        return side ? std::optional(*side * anchor_.base.facing) : std::nullopt;
    }
    bool is_narrow() const { return !is_motor_vehicle(type_of(part_.kind())); }
    double touching() const { return (anchor_.base.size.width + size_.width) / 2; }
    double anchors_last_offset() const { return context_.problem.motion(link_.anchor).player.final_offset(); }

    /// For one who stands at the kerb on that side, clear of the anchor.
    double at_kerb(int side, const Size& size) const {
        constexpr double passing_room = 0.45;
        return side * std::max(across_.edge(side) - size.width / 2 - from_edge,
                               side * lane_ + (anchor_.base.size.width + size.width) / 2 + passing_room);
    }

    /// Where it is not said: the side that the anchor moves to, the kerb's, or the other for whoever passes.
    int side_of_next_lane() const {
        if (side()) return *side();
        if (const auto towards = Stage::towards_of(part_)) return -*towards * facing_;
        for (const Part& other : request_.others()) {
            if (other.does(close_lane) && stage_.side_of(other)) return *stage_.side_of(other);
        }
        if (const double moves = anchors_last_offset() - anchor_.offset.value;
            std::abs(moves) > least_abreast)
            return moves > 0 ? 1 : -1;
        return !comes_from_behind(part_) && across_.lane_beside(lane_, kerb_, facing_ < 0) ? kerb_ : -kerb_;
    }

    double next_lane(int side, bool may_be_oncoming) const {
        if (const auto lane = across_.lane_beside(lane_, side, facing_ < 0)) return *lane;
        if (!may_be_oncoming) throw Error("the road has no lane on that side");
        return across_.any_lane_beside(lane_, side);
    }

    double oncoming_lane() const {
        if (facing_ < 0) return 0;
        if (const auto lane = across_.lane_beside(0, -kerb_, true)) return *lane;
        throw Error("the road has no oncoming lane");
    }

    /// Where the overlap of two vehicles, or the place of its centre across the ego's front, is that share.
    double offset_for_impact(double share) const {
        const double width = anchor_.base.size.width;
        if (impact_is_location(request_, part_)) return kerb_ * (0.5 - share) * width;
        return side().value_or(kerb_) * std::max(0.0, touching() - share * width);
    }

    /// One that the request's numbers fix.
    std::optional<double> exact_offset() const {
        if (const auto clearance = part_.asked.number(Key::clearance);
            clearance && !request_.ego().does(overtake) && !part_.does_any({drift, cut_in}))
            return lane_ +
                   side().value_or(comes_from_behind(part_) ? -kerb_ : kerb_) * (touching() + *clearance);
        const auto share = part_.asked.number(Key::impact);
        if (share && !is_at_kerb(part_) && !is_in_next_lane(part_, request_))
            return lane_ + offset_for_impact(*share);
        return std::nullopt;
    }

    double likeliest_offset() const {
        constexpr double from_line = 0.8, on_pavement = 0.5;
        const int side = this->side().value_or(kerb_);
        const bool anchor_moves_over = std::abs(anchors_last_offset() - anchor_.offset.value) > least_abreast;
        if (context_.relations.parts[index_].passer > 0) return oncoming_lane();
        if (part_.is_at(Where::oncoming) && !part_.does(wrong_way))
            return part_.does(overtake) && !this->side() ? lane_ : oncoming_lane();
        if (const auto offset = exact_offset()) return *offset;
        if (part_.does(filter)) return lane_ + this->side().value_or(-kerb_) * across_.half_width();
        if (const auto cycle_lane = across_.nearest(LaneType::biking, side);
            cycle_lane && part_.kind() == Kind::bicycle)
            return *cycle_lane;
        if (is_at_kerb(part_) || part_.is_at(Where::roadside))
            return goes_on_foot(part_) ? side * (across_.edge(side) + on_pavement) : at_kerb(side, size_);
        if (is_in_next_lane(part_, request_) && (!is_narrow() || across_.lane_beside(lane_, side)))
            return is_at_kerb(context_.part_of(link_.anchor)) && side_of_next_lane() == -kerb_
                       ? lane_
                       : next_lane(side_of_next_lane(), part_.does(overtake) || has_siren(part_) ||
                                                            (encounter_ && !leaves_lane(part_)));
        if (is_narrow() && part_.does_any({cut_in, drift, change_lane, overtake}))
            return at_kerb(side, size_);
        if (part_.does(wrong_way) && !encounter_ && !part_.is_at(Where::ahead))
            return across_.lane_beside(lane_, -kerb_).value_or(lane_);
        if (is_narrow() && (!stands_at_first(part_) || this->side()))
            return lane_ + side * (across_.half_width() - from_line);
        if (!encounter_) return lane_;
        return anchor_moves_over && !part_.is_at(Where::ahead) ? across_.lane_at(anchors_last_offset())
               : anchor_moves_over                             ? lane_
                                                               : anchor_.offset.value;
    }

    /// The offsets that its side and its place allow.
    std::pair<double, double> allowed_offsets() const {
        double least = -across_.edge(-1), most = across_.edge(1);
        const double aside =
            part_.is_at(Where::beside) || part_.is_at(Where::kerb) ? least_abreast : least_aside;
        if (side() > 0) least = anchor_.offset.value + aside;
        if (side() && *side() < 0) most = anchor_.offset.value - aside;
        return {least, most};
    }

    Start along_at(double offset) const {
        const bool is_oncoming = part_.is_at(Where::oncoming) || part_.does(wrong_way);
        const bool is_passed = context_.relations.parts[index_].passer > 0;
        Start start{&way_, offset, is_oncoming && !is_passed ? -facing_ : facing_, link_};
        const bool is_behind = comes_from_behind(part_) || (anchor_.cruise < 0 && !part_.is_at(Where::ahead));
        start.link.away = is_behind ? -facing_ : facing_;
        if (!encounter_ || exact_offset()) return start;
        auto [least, most] = allowed_offsets();
        if (part_.is_at(Where::beside) || part_.is_at(Where::kerb)) {
            const double from = part_.is_at(Where::kerb) ? lane_ : anchor_.offset.value;
            (offset > from ? least : most) = from + (offset > from ? least_abreast : -least_abreast);
        }
        // One in line does not avoid a crash by being in another lane from the start.
        if (encounter_->ending != Ending::contact && std::abs(offset - anchor_.offset.value) < least_abreast)
            std::tie(least, most) = std::pair(offset - least_aside, offset + least_aside);
        std::tie(start.least, start.most) = std::pair(std::min(least, offset), std::max(most, offset));
        return start;
    }

    /// On the side that whoever strikes it goes to.
    Start at_roadside() const {
        constexpr double nearest = 0.3, farthest = 8;
        const double moves = anchors_last_offset() - anchor_.offset.value;
        const int side = std::abs(moves) > least_aside ? (moves > 0 ? 1 : -1) : this->side().value_or(kerb_);
        const double edge = across_.edge(side) + size_.width / 2;
        Start start{&way_, side * (edge + usual::verge), facing_, link_};
        start.link.away = anchor_.cruise < 0 ? -facing_ : facing_;
        if (encounter_)
            std::tie(start.least, start.most) =
                std::minmax({side * (edge + nearest), side * (edge + farthest)});
        return start;
    }

    std::vector<Start> on_the_road() const {
        if (part_.is_at(Where::roadside) && stands_at_first(part_)) return {at_roadside()};
        if (part_.does(u_turn) && part_.is_at(Where::oncoming)) return through_junction();
        std::vector<Start> starts;
        // It need not take the turn of one that it follows.
        if (encounter_ && way_.turns() != 0 && !stands_at_first(part_) && !part_.is_at(Where::ahead) &&
            !part_.is_at(Where::oncoming) && !is_narrow())
            starts = ways_in_order();
        std::vector<double> offsets{likeliest_offset()};
        const bool is_open =
            encounter_ || (!part_.asked.has(Key::place) && !side() && part_.deeds().size() < 2);
        const auto [least, most] = allowed_offsets();
        for (const double offset : {anchor_.offset.value, across_.lane_at(anchors_last_offset()),
                                    across_.lane_beside(lane_, -kerb_).value_or(lane_),
                                    across_.lane_beside(lane_, kerb_).value_or(lane_)}) {
            const auto is_same = [&](double other) { return std::abs(other - offset) < least_aside; };
            const bool needs_next_lane = part_.is_at(Where::beside) || part_.does_any({cut_in, merge});
            const bool is_in_line = encounter_ && encounter_->ending != Ending::contact &&
                                    !is_in_next_lane(part_, request_) &&
                                    !leaves_lane(context_.part_of(link_.anchor));
            if (is_open && !is_in_line && !exact_offset() && !part_.is_at(Where::oncoming) &&
                !part_.is_at(Where::kerb) && offset >= least && offset <= most &&
                std::ranges::none_of(offsets, is_same) && !(needs_next_lane && is_same(anchor_.offset.value)))
                offsets.push_back(offset);
        }
        for (const double offset : offsets) starts.push_back(along_at(offset));
        // It backs out of a parking bay.
        const auto face = context_.part_of(link_.anchor).asked.choice<Face>(Key::contact_on);
        if (part_.does(reverse) && (side() || face == Face::left || face == Face::right))
            starts.insert(starts.begin(),
                          line_from(side().value_or(face == Face::left ? facing_ : -facing_)));
        return starts;
    }

    bool comes_by(Arm arm) const {
        if (is_free_flowing(stage_.place.facts.layout)) return true;
        const bool is_behind_oncoming = std::ranges::any_of(request_.others(), [](const Part& other) {
            return other.does(hide) && other.is_at(Where::oncoming);
        });
        if (part_.is_at(Where::oncoming) || is_behind_oncoming) return arm == Arm::opposite;
        const bool is_across = is_on_side_road(part_) || (is_on_side_road(request_.ego()) && side());
        if (part_.asked.has(Key::place) && !is_on_side_road(part_) && !part_.is_at(Where::ramp))
            return arm == Arm::same;
        const bool is_hooked = part_.kind() == Kind::bicycle && way_.turns() == stage_.kerb_side() &&
                               !part_.does_any({cross, run_red});
        if (!is_across && (is_hooked || part_.does_any({overtake, filter, cut_in}))) return arm == Arm::same;
        if (side()) return arm == (*side() > 0 ? Arm::left : Arm::right);
        if (is_on_side_road(part_) || part_.does_any({run_red, pull_out}))
            return arm == Arm::left || arm == Arm::right;
        return arm != Arm::same;
    }

    /// One who shares the anchor's lane and is not to follow it keeps beside it. A cyclist keeps to the kerb.
    double offset_on(const Way& way) const {
        constexpr double elbow_room = 0.4, from_line = 0.7;
        const bool shares_lane = way.lane_in == way_.lane_in;
        const bool is_abreast = part_.is_at(Where::beside) || part_.does_any({overtake, filter, cut_in}) ||
                                side() || (!part_.is_at(Where::ahead) && !part_.is_at(Where::behind));
        if (!is_narrow() && !(shares_lane && is_abreast)) return 0;
        const int passes_on = way_.turns() != 0 ? way_.turns() : way.turns() != 0 ? -way.turns() : -kerb_;
        const int side =
            !shares_lane ? kerb_ : this->side().value_or(part_.does(overtake) ? passes_on : kerb_);
        const Across& across = stage_.across_of(way);
        const double clear = shares_lane ? touching() + elbow_room : across.half_width() - from_line;
        return (is_narrow() ? across.nearest(LaneType::biking, side) : std::nullopt).value_or(side * clear);
    }

    /// None for a way that the request rules out.
    std::optional<double> cost_of(const Way& way) const {
        const Arm arm = arm_of(way, way_);
        const Layout layout = stage_.place.facts.layout;
        const bool turns_as_asked =
            turn_of(part_) != 0 ? way.turns() == turn_of(part_) : !part_.does(turn_off) || way.turns() != 0;
        const bool is_same_lane = way.lane_in == way_.lane_in;
        const bool follows_on_ramp =
            joins_by_ramp(part_, request_) && joins_by_ramp(request_.ego(), request_);
        if (!comes_by(arm) || !turns_as_asked ||
            (is_free_flowing(layout) && stage_.place.radius > 0 &&
             (way.lane_out != way_.lane_out || is_same_lane != follows_on_ramp)))
            return std::nullopt;
        const double offset = offset_on(way);
        if (arm == Arm::same && side() && !is_free_flowing(layout) &&
            *side() * (stage_.course_of(way_).project(way.pose_at(way.s_in - 1).position).offset + offset) <
                least_aside)
            return std::nullopt;
        const Meeting meeting = meeting_of({&way, offset}, {partner_.base.way, partner_.offset.value});
        const bool meets = meeting.distance < least_aside;
        const bool is_taken = std::ranges::any_of(context_.problem.entries, [&](const Problem::Entry& entry) {
            return entry.plan.road == &way && &way != &way_;
        });
        const bool turns_across =
            way_.turns() == -stage_.kerb_side() || turn_of(part_) == -stage_.kerb_side();
        constexpr double far_into_ring = 12;
        const bool is_ring = layout == Layout::roundabout;
        const bool enters_late = meets && meeting.other > way_.s_in + far_into_ring;
        const bool circulates = part_.does(straight) && !part_.does(no_yield);
        const GraphLane& lane = stage_.map.lane(way.lane_in);
        const bool is_outer_lane = !(stage_.kerb_side() > 0 ? lane.left : lane.right);
        const bool is_in_line =
            (part_.is_at(Where::ahead) || part_.is_at(Where::behind)) && offset_on(way_) == 0;
        const bool is_squeezed = is_same_lane && offset != 0 && !is_narrow();
        // Powers of two, in the order of what matters.
        return 16 * (is_in_line && !is_same_lane) + 8 * (!meets && arm != Arm::same) + 4 * is_taken +
               3 * (is_ring && enters_late == circulates) + 2 * (way.turns() != turn_of(part_)) +
               (turns_across && arm != Arm::opposite) + is_squeezed +
               (has_role(request_, Role::screen) && !is_outer_lane) + std::min(meeting.distance, 10.0) / 10;
    }

    std::vector<Start> ways_in_order() const {
        std::multimap<double, Start> ranked;
        for (const Way& way : stage_.ways) {
            const bool is_arm_taken = std::ranges::any_of(
                context_.problem.entries,
                [&](const Problem::Entry& entry) { return arm_of(way, *entry.plan.road) == Arm::same; });
            const auto cost = cost_of(way);
            if (cost && !(takes_turns(request_, part_) && is_arm_taken)) ranked.emplace(*cost, start_on(way));
        }
        std::vector<Start> starts;
        for (const auto& [cost, start] : ranked) {
            // It turns unasked only if the likeliest way does.
            if (starts.empty() || start.way->turns() == starts.front().way->turns() ||
                starts.front().way->turns() != turn_of(part_))
                starts.push_back(start);
        }
        return starts;
    }

    Start start_on(const Way& way) const {
        Start start{&way, offset_on(way), 1, link_};
        Link& link = start.link;
        const bool is_same_arm = arm_of(way, way_) == Arm::same && stage_.is_at_grade();
        const bool is_in_line = way.lane_in == way_.lane_in && start.offset == 0;
        link.away = comes_from_behind(part_) ? -1 : 1;
        link.joins =
            !is_in_line && (way.lane_out == way_.lane_out || stage_.place.facts.layout == Layout::roundabout);
        if (is_in_line || (is_same_arm && !is_narrow() && encounter_)) {
            link.kind = Link::Kind::along;
        } else if (!encounter_ && joins_by_ramp(request_.ego(), request_)) {
            link = {Link::Kind::straight, link.anchor, part_.is_at(Where::ahead) ? 1 : -1};
        } else if (asks_gap(part_) && way_.turns() != 0 && part_.is_at(Where::oncoming)) {
            link = {Link::Kind::straight, link.anchor, -1};
        } else {
            link.kind = Link::Kind::crossing;
        }
        // A protocol has its target in the middle of its lane.
        if (!encounter_ || !request_.standard.empty()) return start;
        const double leeway = stage_.across_of(way).half_width() * (is_same_arm ? 1 : 0.5);
        std::tie(start.least, start.most) = std::pair(start.offset - leeway, start.offset + leeway);
        if (start.offset > least_abreast) start.least = std::max(start.least, least_abreast);
        if (start.offset < -least_abreast) start.most = std::min(start.most, -least_abreast);
        return start;
    }

    std::vector<Start> through_junction() const {
        std::vector<Start> starts = ways_in_order();
        if (starts.empty()) throw Error("the junction has no such way");
        return starts;
    }

    const Part* first_screen() const {
        const auto others = request_.others();
        const auto found = std::ranges::find_if(
            others, [&](const Part& part) { return role_of(part, request_) == Role::screen; });
        return found == others.end() ? nullptr : &*found;
    }

    double offset_of_screen(const Part& screen, int side) const {
        const auto lane = screen.is_at(Where::beside) || screen.is_at(Where::oncoming)
                              ? across_.lane_beside(0, side, screen.is_at(Where::oncoming))
                              : std::nullopt;
        return lane.value_or(
            at_kerb(side, stage_.sizes[static_cast<std::size_t>(&screen - request_.parts.data())]));
    }

    /// Beyond a junction for an anchor that turns, before it for one that does not, and otherwise at the
    /// place.
    double station_of_line() const {
        constexpr double from_junction = 2.5, before_bumper = 1.5;
        const Trace& trace = context_.problem.trace(link_.anchor);
        const bool is_struck = encounter_ && encounter_->ending == Ending::contact;
        if (context_.problem.motion(link_.anchor).player.final_speed() == 0 &&
            ends_standing(context_.part_of(link_.anchor)))
            return trace.samples.back().s +
                   (is_struck ? anchor_.base.size.length / 8 : anchor_.base.size.length / 2 + before_bumper);
        if (stage_.place.radius > 0 && (link_.anchor == 0 || stage_.is_at_grade()))
            return way_.turns() != 0 && !anchor_.follows_path ? way_.s_out + from_junction
                                                              : way_.s_in - from_junction;
        return link_.anchor == 0 ? way_.s_in : trace.at(usual::meeting).s;
    }

    Start line_from(int side) const {
        constexpr double on_pavement = 0.4, among_parked = 0.3, beyond_road = 0.6, behind_scenery = 4.5;
        const auto earlier = std::ranges::count_if(context_.problem.entries, [](const Problem::Entry& entry) {
            return !entry.plan.road->is_on_lanes;
        });
        const double s = station_of_line() + between_crossing_lines * static_cast<double>(earlier);
        const Across across(stage_.map.graph(), way_, s);
        const Part* screen = first_screen();
        const bool is_among_parked = screen && !screen->is_at(Where::beside) &&
                                     !screen->is_at(Where::oncoming) && !part_.does(go_back);
        const double from = is_among_parked ? std::abs(offset_of_screen(*screen, side)) + among_parked
                                            : across.edge(side) + on_pavement + size_.length / 2 +
                                                  (part_.asked.has(Key::behind) ? behind_scenery : 0);
        const Way& line = stage_.drawn_ways.emplace_back(
            straight_way(way_.pose_at(s) * Pose{{0, side * from}, -side * pi / 2}, way_.z_at(s),
                         from + across.edge(-side) + beyond_road));
        Start start{&line, 0, part_.does(reverse) ? -1 : 1, link_};
        start.link.kind = Link::Kind::crossing;
        start.link.away = side;
        const bool must_enter_lane = !part_.does_any({hesitate, go_back});
        start.to_lane = from - (must_enter_lane ? across.half_width()
                                                : std::min(across.edge(side), 2 * across.half_width()));
        return start;
    }

    std::vector<Start> across_road() const {
        const Part* screen = first_screen();
        if (side()) return {line_from(*side())};
        if (screen && screen->is_at(Where::oncoming)) return {line_from(-kerb_)};
        if (screen && stage_.side_of(*screen)) return {line_from(*stage_.side_of(*screen))};
        if (const auto towards = Stage::towards_of(part_)) return {line_from(-*towards)};
        return {line_from(kerb_), line_from(-kerb_)};
    }

    /// Before the line of one who crosses. At a junction it waits beside the one whom it hides, or else is
    /// parked on the corner between them.
    std::vector<Start> screening() const {
        const auto index = context_.first_crossing();
        const Plan& hidden = context_.problem.plan(index.value_or(0));
        const bool is_line = !hidden.road->is_on_lanes;
        std::vector<Start> starts;
        const auto add = [&](const Way& way, double offset, int facing, double station) {
            starts.push_back({&way, offset, facing, {Link::Kind::fixed, index.value_or(0)}});
            starts.back().station = station;
        };
        for (const Way& way : stage_.ways) {
            if (!is_line && !part_.does(park) && way.lane_in != hidden.road->lane_in &&
                arm_of(way, *hidden.road) == Arm::same)
                add(way, 0, 1, way.s_in);
        }
        const int side = is_line ? hidden.link.away : arm_of(*hidden.road, way_) == Arm::right ? -1 : 1;
        const bool faces_back =
            side != kerb_ && across_.lane_beside(0, side, true) && !part_.is_at(Where::beside);
        add(way_, offset_of_screen(part_, side), faces_back ? -1 : 1,
            is_line ? way_.station_of(hidden.road->pose_at(0).position) : way_.s_in);
        if (!is_line) {
            const Across& theirs = stage_.across_of(*hidden.road);
            add(*hidden.road, kerb_ * (theirs.edge(kerb_) + size_.width / 2), 1, hidden.road->s_in);
        }
        return starts;
    }

    /// Its anchor is whoever has to leave the lane.
    Start closing() const {
        Start start{&stage_.way};
        for (std::size_t plan = 1; plan < context_.problem.entries.size(); ++plan) {
            if (!context_.part_of(plan).does_any({cut_in, merge, change_lane})) continue;
            start.link.anchor = plan;
            start.offset = context_.problem.plan(plan).offset.value;
            return start;
        }
        if (!closes_egos_lane(request_)) start.offset = next_lane(side().value_or(kerb_), false);
        return start;
    }

    const Context& context_;
    Stage& stage_;
    const Request& request_;
    std::size_t index_;
    const Part& part_;
    Size size_;
    const Encounter* encounter_;
    Link link_;
    const Plan& anchor_;
    const Plan& partner_;  ///< The anchor, unless it is to meet another.
    const Way& way_;       ///< The anchor's.
    const Across& across_;
    int facing_;
    int kerb_;
    double lane_;  ///< The anchor's.
};

}  // namespace

Start start_of_ego(const Stage& stage) {
    const Part& part = stage.request.ego();
    const Across& across = stage.across_of(stage.way);
    const int kerb = stage.kerb_side();
    if (const auto side = stage.side_of(part); side && across.lane_beside(0, *side))
        throw Error("the road has no such lane for the ego");
    if (part.does(wrong_way)) return {&stage.way, across.any_lane_beside(0, -kerb)};
    if (is_at_kerb(part) && stage.place.radius == 0 && !part.does(reverse))
        return {&stage.way, kerb * (across.edge(kerb) - stage.sizes.front().width / 2 - from_edge)};
    return {&stage.way};
}

std::vector<Start> starts_for(const Context& context, std::size_t part) {
    return Finder(context, part).starts();
}

}  // namespace nearmiss::scene
