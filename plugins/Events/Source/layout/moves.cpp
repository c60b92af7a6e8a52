#include "plugins/Events/Source/layout/moves.h"

#include <algorithm>

#include "runtime/scenario/grip.h"

namespace nearmiss::scene {
namespace {

using enum Deed;
using Sort = Unknown::Sort;
using After = Move::After;

// The least changes that the solver takes for a deed. Each is a little more than its check asks for.
constexpr double shown_speed_change = 2.2;
constexpr double shown_lane_change = 1.1;
constexpr double shown_drift = 0.7;
constexpr double shown_swerve = 0.55;
constexpr double shown_skid = 0.6;
constexpr double shown_over_line = 0.3;
constexpr double shown_turn = 0.55;
constexpr double least_hard_braking = 5.5;

constexpr double longest_wait = 40;
constexpr double lane_width = 3.5;

std::string event_name(Deed deed) {
    static const std::map<Deed, std::string_view> names{{cut_in, move_names::cuts_in},
                                                        {cut_out, "cuts out"},
                                                        {change_lane, "changes lane"},
                                                        {drift, "drifts"},
                                                        {weave, "weaves"},
                                                        {brake, "brakes"},
                                                        {brake_hard, "brakes hard"},
                                                        {slow, "slows"},
                                                        {accelerate, "accelerates"},
                                                        {overtake, move_names::overtakes},
                                                        {pull_over, "pulls over"},
                                                        {pull_out, "pulls out"},
                                                        {reverse, "reverses"},
                                                        {spin, "spins"},
                                                        {merge, "merges"},
                                                        {open_door, "opens its door"},
                                                        {leave_road, "leaves the road"},
                                                        {lose_control, "loses control"},
                                                        {cross_centre, "crosses the centre line"},
                                                        {swerve, "swerves"}};
    return std::string(names.at(deed));
}

bool is_any(Deed deed, std::initializer_list<Deed> deeds) {
    return std::ranges::count(deeds, deed) > 0;
}

int sign_of(double number) {
    return number < 0 ? -1 : 1;
}

/// The asked number, or else a usual one that the solver may change.
Unknown number_for(const Part& part, Key key, Sort sort, double usual, double least, double most) {
    if (const auto asked = part.asked.number(key)) return {sort, *asked};
    const double value =
        std::clamp(Unknown{sort}.rounded(usual), std::min(least, usual), std::max(most, usual));
    return {sort, value, std::min(least, value), std::max(most, value), key};
}

Move speed_move(std::string name, Unknown to, Unknown rate) {
    return {{.kind = Step::Kind::speed, .name = std::move(name), .pace = Step::Pace::rate}, to, rate};
}

Move speed_move(std::string name, double to, double rate) {
    return speed_move(std::move(name), Unknown{Sort::speed, to}, Unknown{Sort::rate, rate});
}

Move timed_move(Step::Kind kind, std::string name, Unknown to, double seconds) {
    return {{.kind = kind, .name = std::move(name)}, to, {Sort::time, seconds}};
}

Move waiting(Move move, double seconds, After after = After::last_end) {
    move.wait = {Sort::time, seconds};
    move.after = after;
    return move;
}

/// Goes through a part's acts, and keeps track of where they leave it.
class MoveWriter {
public:
    MoveWriter(const Stage& stage, const Relations& relations, const Target& target, Plan& plan)
        : stage_(stage),
          relations_(relations),
          target_(target),
          plan_(plan),
          index_(plan.base.part),
          part_(stage.request.parts[index_]),
          // One from a ramp changes lanes only once it has joined the ego's road.
          across_(stage.across_of(plan.link.joins && !stage.is_at_grade() ? stage.way : *plan.road)),
          facing_(plan.base.facing),
          speed_(plan.speed.value),
          offset_(plan.offset.value) {}

    void write() {
        std::vector<Act> acts = relations_.parts[index_].acts;
        // "A stopped car, which had braked".
        for (std::size_t i = 1; i < acts.size() && speed_ != 0; ++i) {
            if (is_any(acts[i - 1].deed, {stand, park}) && is_any(acts[i].deed, {brake, brake_hard, slow}))
                std::swap(acts[i - 1], acts[i]);
        }
        if (speed_ == 0) plan_.stop = Moment();
        for (auto act = acts.begin(); act != acts.end(); ++act) {
            later_ = {act + 1, acts.end()};
            is_optional_ = act->is_optional;
            add(act->deed);
        }
        later_ = {};
        finish();
    }

private:
    bool is_followed_by(std::initializer_list<Deed> deeds) const {
        return std::ranges::any_of(later_, [&](const Act& act) { return is_any(act.deed, deeds); });
    }
    bool is_contact() const { return target_.ending == Ending::contact; }
    /// In the way's own offsets, where its `towards` is to the mover's left or right.
    std::optional<int> towards() const {
        const auto side = Stage::towards_of(part_);
        return side ? std::optional(*side * facing_) : std::nullopt;
    }
    int kerb() const { return stage_.kerb_side() * facing_; }
    double width() const { return plan_.base.size.width; }
    /// The side on which the target is, if it is in another lane.
    std::optional<int> side_of_target() const {
        if (!target_.offset || std::abs(*target_.offset - offset_) < width() / 2) return std::nullopt;
        return sign_of(*target_.offset - offset_);
    }

    void add(Deed deed) {
        switch (deed) {
            case stand:
            case park:
                return stop();
            case brake:
            case brake_hard:
            case slow:
                return slow_down(deed);
            case accelerate:
                return speed_up();
            case cut_in:
            case cut_out:
            case change_lane:
            case merge:
                return change_lanes(deed);
            case drift:
            case cross_centre:
                return stray(deed);
            case spin:
            case lose_control:
                return skid(deed);
            case turn_left:
            case turn_right:
            case turn_off:
            case u_turn:
            case straight:
            case run_red:
            case no_yield:
            case cross:
                return go_through(deed);
            default:
                return add_other(deed);
        }
    }

    void add_other(Deed deed) {
        if (deed == overtake) pass();
        if (deed == swerve) dodge();
        if (deed == leave_road) run_off();
        if (deed == weave) weave_about();
        if (deed == pull_over) pull_to_kerb();
        if (deed == pull_out) pull_from_kerb();
        if (deed == reverse) back_up();
        if (deed == take_turns && stage_.is_at_grade()) take_turn();
        if (deed == stop_and_go) {
            move_off();
            const double speed = speed_;
            constexpr double seconds_to_stop = 3, rate = 1.5;
            push(speed_move("stops", 0, std::max(usual::speed_change.plain, speed / seconds_to_stop)));
            push(waiting(speed_move("drives on", speed, rate), usual::pause));
        }
        if (deed == open_door) {
            const int side = side_of_target().value_or(-kerb()) * facing_;
            push({{.kind = Step::Kind::door, .name = event_name(deed)}, {Sort::offset, 1.0 * side}, {}});
        }
    }

    /// Between two who are to meet, a move begins as soon as the one before it shows.
    void push(Move move) {
        move.step.is_optional |= is_optional_;
        const bool is_speed = move.step.kind == Step::Kind::speed;
        if (move.after == After::last_end && move.wait.value == 0 && (target_.ending || is_skidding_))
            move.after = After::last_shown;
        if (move.after != After::last_start && target_.ending) move.wait.most = longest_wait;
        if (is_speed && speed_ == 0 && plan_.stop && !has_turned_) plan_.goes_on = true;
        if (is_speed && speed_ == 0 && plan_.moves.empty()) plan_.stop = Moment{0};
        if (is_speed && move.to.value == 0 && !plan_.stop && !has_turned_)
            plan_.stop = Moment{plan_.moves.size(), 1};
        if (is_speed && move.shows_at == 0) {
            const double change = move.to.value - speed_;
            constexpr double most_share = 0.7;
            move.shows_at = sign_of(change) * std::min(shown_speed_change, most_share * std::abs(change));
        }
        if (is_speed) std::tie(speed_, is_braking_) = std::pair(move.to.value, false);
        if (move.step.kind == Step::Kind::offset) offset_ = move.to.value;
        plan_.moves.push_back(std::move(move));
    }

    /// Whatever it does next needs it to be moving.
    void move_off() {
        if (speed_ != 0) return;
        const Move move = speed_move("sets off", plan_.cruise, usual::setting_off);
        push(waiting(move, plan_.moves.empty() ? 0 : usual::pause));
    }

    Unknown rate_for(double usual, double least) const {
        constexpr double most_share = 0.95;
        const double most = most_share * traction_for(stage_.grip);
        return number_for(part_, Key::rate, Sort::rate, std::floor(10 * std::min(usual, most)) / 10,
                          std::min(least, most), most);
    }

    /// An asked final speed belongs to the first move that leads towards it.
    Unknown aim_for(double usual, double least, double most) {
        const auto asked = part_.asked.number(Key::final_speed);
        const bool is_aimed =
            asked && !is_aim_taken_ && (*asked > std::abs(speed_)) == (usual > std::abs(speed_));
        is_aim_taken_ |= is_aimed;
        if (is_aimed) return {Sort::speed, sign_of(speed_) * *asked};
        const double value = Unknown{Sort::speed}.rounded(usual);
        if (speed_ < 0) return {Sort::speed, -value};
        return {Sort::speed, value, std::min(least, value), std::max(most, value), Key::final_speed};
    }

    void push_speed_change(Move move) {
        const auto metres = part_.asked.number(Key::stop_distance),
                   seconds = part_.asked.number(Key::duration);
        if (metres && std::abs(move.to.value) < std::abs(speed_)) {
            std::tie(move.step.pace, move.pace) =
                std::pair(Step::Pace::distance, Unknown{Sort::offset, *metres});
        } else if (seconds && !plan_.find(Step::Kind::offset) && !part_.asked.has(Key::rate)) {
            std::tie(move.step.pace, move.pace) = std::pair(Step::Pace::time, Unknown{Sort::time, *seconds});
        }
        push(std::move(move));
    }

    void slow_down(Deed deed) {
        // It is slowing as hard as it can already.
        if (is_skidding_ || is_braking_ || part_.does(pull_over)) return;
        move_off();
        const double speed = std::abs(speed_);
        const bool stops_next = !later_.empty() && is_any(later_.front().deed, {stand, park});
        const bool drives_on =
            is_followed_by({cut_in, cut_out, change_lane, merge, overtake, drift, cross_centre, leave_road,
                            lose_control, spin, weave, brake, brake_hard});
        const bool is_blocked =
            index_ == 0 && std::ranges::any_of(stage_.request.others(), [](const Part& other) {
                return other.is_at(Where::ahead) && ends_standing(other) && !other.asked.has(Key::side);
            });
        const bool stops = stops_next || ((deed != slow || is_blocked) && !drives_on);
        const double usual = deed == brake_hard ? usual::hard_braking
                             : is_optional_     ? usual::evasive_braking
                             : deed == brake    ? usual::braking(part_)
                                                : usual::speed_change(part_);
        const Unknown to =
            aim_for(stops ? 0 : usual::slowed_share * speed, 0, stops_next || !target_.ending ? 0 : speed);
        push_speed_change(
            speed_move(event_name(deed), to,
                       rate_for(usual, deed == brake_hard ? least_hard_braking * stage_.grip : 1)));
        is_braking_ = speed_ == 0;
    }

    void stop() {
        if (speed_ != 0)
            push_speed_change(
                speed_move(event_name(brake), {Sort::speed}, rate_for(usual::braking(part_), 1)));
        // Standing shows only once it has stopped.
        const auto last =
            std::ranges::find_if(plan_.moves.rbegin(), plan_.moves.rend(),
                                 [](const Move& move) { return move.step.kind == Step::Kind::speed; });
        if (last != plan_.moves.rend()) last->shows_at = sign_of(last->shows_at) * max_speed;
        is_braking_ = is_skidding_ = false;
    }

    void speed_up() {
        if (speed_ < 0 || plan_.cruise < 0) return move_off();
        const bool has_motor = is_motor_vehicle(type_of(part_.kind()));
        const double usual =
            speed_ == 0 ? plan_.cruise
                        : speed_ + (has_motor ? usual::speed_gained : usual::speed_gained_without_motor);
        const Unknown to = speed_ == 0 && part_.asked.has(Key::speed) && !part_.asked.has(Key::final_speed)
                               ? Unknown{Sort::speed, usual}
                               : aim_for(usual, speed_ + shown_speed_change / 2, 1.5 * usual);
        const Move move = speed_move(event_name(accelerate), to, rate_for(usual::speed_change(part_), 0.5));
        is_skidding_ = false;
        push_speed_change(waiting(move, speed_ == 0 && !plan_.moves.empty() ? usual::pause : 0));
    }

    void back_up() {
        if (speed_ < 0) return;
        constexpr double rate = 1.5;
        const double speed = plan_.cruise < 0 ? plan_.cruise : -usual::reversing(part_);
        if (speed_ > 0) push(speed_move("stops", 0, usual::braking.plain));
        push(speed_move(event_name(reverse), speed, rate));
    }

    /// Sideways to `to`, at the part's pace or a usual one.
    void shift(Deed deed, Unknown to, double shows_at, double usual_pace) {
        constexpr double fastest = 4.2, slowest = 0.3;
        // A slow vehicle cannot turn as far across the road as a brisk lane change would need.
        constexpr double share_of_speed = 0.3;
        const double metres = std::abs(to.value - offset_);
        const double speed = is_braking_ || is_skidding_ ? std::abs(plan_.cruise) : std::abs(speed_);
        const double usual = std::min(usual_pace * std::sqrt(std::max(metres, 1.0) / lane_width),
                                      slowest + share_of_speed * speed);
        Move move{{.kind = Step::Kind::offset, .name = event_name(deed), .pace = Step::Pace::rate},
                  to,
                  number_for(part_, Key::lateral_speed, Sort::rate, usual, slowest, fastest),
                  sign_of(to.value - offset_) * std::min(shows_at, metres)};
        if (const auto seconds = part_.asked.number(Key::duration);
            seconds && !part_.asked.has(Key::lateral_speed))
            std::tie(move.step.pace, move.pace) = std::pair(Step::Pace::time, Unknown{Sort::time, *seconds});
        move.step.indicates =
            part_.does(indicate) || (!is_any(deed, {drift, cross_centre, leave_road}) && !is_optional_ &&
                                     part_.asked.choice<Vigour>(Key::manner) != Vigour::sudden);
        if (is_braking_) move.after = After::last_shown;
        push(std::move(move));
    }
    void shift(Deed deed, Unknown to, double shows_at) {
        const bool has_more_to_do = part_.deeds().size() > 1;
        constexpr double gentle_with_more = 1.6;
        shift(deed, to, shows_at,
              std::max(usual::lane_changing(part_), has_more_to_do ? gentle_with_more : 0));
    }
    void keep_moving() {
        if (!is_braking_ && !is_skidding_) move_off();
    }

    /// On the asked side, or else away from the kerb if there is a lane there.
    double other_lane() const {
        const double own = across_.lane_at(offset_);
        const bool is_oncoming = facing_ < 0;
        const bool only_kerbwards =
            !across_.lane_beside(own, -kerb(), is_oncoming) && across_.lane_beside(own, kerb(), is_oncoming);
        return across_.any_lane_beside(own, towards().value_or(only_kerbwards ? kerb() : -kerb()));
    }

    /// Beside the target, so that their boxes overlap by that much, or are that far apart if it is negative.
    double offset_beside_target(int side, double overlap) const {
        return *target_.offset - side * std::max(0.0, (target_.width + width()) / 2 - overlap);
    }

    void change_lanes(Deed deed) {
        keep_moving();
        // A ramp's lanes take it there.
        const bool is_on_ramp = stage_.place.radius > 0 && (index_ == 0 || plan_.road != &stage_.way);
        if (is_on_ramp && (deed == merge || (deed == cut_in && index_ > 0 && !target_.offset))) return;
        const auto side = side_of_target();
        const bool comes_in = side && across_.lane_at(*target_.offset) != across_.lane_at(offset_) &&
                              deed != cut_out && (deed != change_lane || towards().value_or(*side) == *side);
        double to = comes_in ? across_.lane_at(*target_.offset) : other_lane();
        if (const auto share = part_.asked.number(Key::impact); share && comes_in)
            to = offset_beside_target(*side, *share * target_.width);
        // An asked overlap needs the whole move.
        shift(deed, {Sort::offset, to}, part_.asked.has(Key::impact) ? HUGE_VAL : shown_lane_change);
    }

    /// Towards one that is in another lane, and otherwise as far as the line.
    void stray(Deed deed) {
        keep_moving();
        const auto to_target = side_of_target();
        const int side = deed == cross_centre ? -kerb() : to_target.value_or(towards().value_or(-kerb()));
        const double from = offset_;
        double needed = shown_drift;
        if (deed == cross_centre) {
            const auto oncoming = across_.lane_beside(from, side, facing_ > 0);
            needed = std::max(needed, side * (oncoming.value_or(from + side * lane_width) - from) -
                                          across_.half_width() - width() / 2 + shown_over_line);
        }
        const bool is_head_on = facing_ < 0 && !stage_.outcome();
        const bool overlaps = is_contact() || (is_head_on && index_ > 0);
        const auto share = part_.asked.number(Key::impact), clearance = part_.asked.number(Key::clearance);
        double to = from + side * std::max(across_.half_width(), needed);
        if (to_target == side && (index_ > 0 || target_.ending))
            to = offset_beside_target(side, overlaps ? share.value_or(0.5) * target_.width
                                                     : -clearance.value_or(usual::drift_clearance));
        if (!share && !clearance) to = from + side * std::max(side * (to - from), needed);
        const bool is_free = target_.ending && !clearance;
        const auto [least, most] = std::minmax({from + side * needed, to + side * lane_width});
        shift(deed, is_free ? Unknown{Sort::offset, to, least, most} : Unknown{Sort::offset, to},
              share ? HUGE_VAL : needed);
        if (overlaps || !to_target || (index_ == 0 && !target_.ending) ||
            is_followed_by({turn_left, turn_right, swerve, change_lane, cut_in, leave_road, lose_control,
                            spin, brake, brake_hard}))
            return;
        Move back = plan_.moves.back();
        back.step.name = "steers back";
        std::tie(back.to, back.shows_at) = std::pair(Unknown{Sort::offset, from}, 0.0);
        push(waiting(back, facing_ < 0 ? 2 * usual::pause : usual::pause));
    }

    /// Away from the target, unless the request gives a side that no earlier move has gone to.
    void dodge() {
        keep_moving();
        const auto has_gone = [&](int side) {
            return std::ranges::any_of(plan_.moves, [&](const Move& move) {
                return move.step.kind == Step::Kind::offset && move.shows_at * side > 0;
            });
        };
        const int away = has_gone(1) ? -1 : has_gone(-1) ? 1 : -side_of_target().value_or(kerb());
        const int side = towards() && !has_gone(*towards()) ? *towards() : away;
        constexpr double widest = 2.5, quickest = 0.7, slowest = 2;
        const auto [least, most] =
            std::minmax({offset_ + side * shown_swerve * 1.1, offset_ + side * widest});
        Move move = timed_move(Step::Kind::offset, event_name(swerve),
                               {Sort::offset, offset_ + side * usual::swerve_metres, least, most}, 0);
        move.pace = {Sort::time, usual::swerve_seconds, quickest, slowest};
        move.shows_at = side * shown_swerve;
        move.step.indicates = part_.does(indicate);
        if (is_braking_) move.after = After::last_start;
        push(std::move(move));
    }

    void run_off() {
        keep_moving();
        const int side = towards().value_or(stage_.side_of(part_).value_or(stage_.kerb_side()) * facing_);
        constexpr double beyond_verge = 1, farthest = 6;
        const double edge = across_.edge(side), to = side * (edge + usual::verge + beyond_verge);
        const auto [least, most] = std::minmax({side * (edge + width()), side * (edge + farthest)});
        shift(leave_road, {Sort::offset, to, least, most}, edge - side * offset_ + 2 * shown_over_line,
              usual::leaving_road);
    }

    /// It slows to a stop, slides aside and turns, all at once.
    void skid(Deed deed) {
        if (is_skidding_) return;
        keep_moving();
        constexpr double share_of_grip = 0.6, whole_spin = 1.3 * pi, slide = 0.9, seconds_to_slide = 2;
        const std::string name = event_name(deed);
        const int bend = plan_.road->curvature_at(plan_.road->s_in) < 0 ? -1 : 1;
        const int side = side_of_target().value_or(towards().value_or(-bend * facing_));
        const double rate = within_grip(stage_.grip, usual::skidding, share_of_grip);
        const double seconds = std::max(std::abs(speed_ == 0 ? plan_.cruise : speed_) / rate, 1.5);
        if (speed_ != 0) push(speed_move(name, {Sort::speed}, {Sort::rate, rate, rate / 3, rate}));
        const auto with_it = [&](Move move) { push(waiting(std::move(move), 0, After::last_start)); };
        if (!is_followed_by({leave_road, drift, cross_centre, change_lane, cut_in, swerve})) {
            const bool reaches = target_.ending && side_of_target();
            const double to =
                reaches ? offset_beside_target(side, is_contact() ? 0 : -width()) : offset_ + side;
            constexpr double share_of_stop = 0.7, longest = 3;
            with_it(timed_move(Step::Kind::offset, name, {Sort::offset, to, to - lane_width, to + lane_width},
                               std::min(share_of_stop * seconds, longest)));
        }
        const int turn = deed == spin ? bend : side;
        const auto [least, most] = std::minmax({turn * (shown_skid + 0.1), turn * 2 * pi});
        Move yaw = timed_move(Step::Kind::spin, name,
                              {Sort::angle, turn * (deed == spin ? whole_spin : slide), least, most},
                              deed == spin ? seconds : std::min(seconds, seconds_to_slide));
        yaw.shows_at = turn * shown_skid;
        with_it(std::move(yaw));
        is_skidding_ = true;
    }

    void weave_about() {
        constexpr double seconds = 1.8;
        move_off();
        const double middle = offset_;
        for (const double side : {1, -1, 1, -1, 0})
            push(timed_move(Step::Kind::offset, event_name(weave),
                            {Sort::offset, middle + side * usual::swerve_metres}, seconds));
    }

    void push_with_last(Deed deed, double offset, double seconds) {
        Move move = timed_move(Step::Kind::offset, event_name(deed), {Sort::offset, offset}, seconds);
        move.shows_at = sign_of(offset - offset_) * std::min(shown_lane_change, std::abs(offset - offset_));
        move.step.indicates =
            part_.does(indicate) || part_.asked.choice<Vigour>(Key::manner) != Vigour::sudden;
        push(waiting(std::move(move), 0, After::last_start));
    }

    void pull_to_kerb() {
        constexpr double seconds_to_stop = 6, seconds_aside = 3.5, least_aside = 1.2, from_edge = 0.1;
        keep_moving();
        const double rate = part_.asked.number(Key::rate).value_or(std::abs(speed_) / seconds_to_stop);
        push(speed_move(event_name(pull_over), part_.asked.number(Key::final_speed).value_or(0),
                        std::max(rate, 0.1)));
        const double edge = across_.edge(kerb()) - width() / 2 - from_edge;
        push_with_last(pull_over, kerb() * std::max(edge, kerb() * offset_ + least_aside), seconds_aside);
    }

    void pull_from_kerb() {
        constexpr double seconds = 3.7;
        const double lane = across_.lane_at(offset_);
        if (std::abs(lane - offset_) < shown_drift || speed_ != 0) return go_through(pull_out);
        push(speed_move(event_name(pull_out), plan_.cruise, usual::speed_change.plain));
        push_with_last(pull_out, lane, seconds);
    }

    void pass() {
        move_off();
        const auto passed = relations_.passed_by(index_);
        const bool starts_out = passed && index_ > 0;
        const double home = starts_out ? across_.any_lane_beside(offset_, kerb()) : offset_;
        if (!starts_out && (side_of_target() || (index_ == 0 && !target_.offset))) {
            // It is in the next lane already.
            if (!part_.is_at(Where::oncoming) || part_.asked.has(Key::side)) return;
        } else if (!starts_out && !part_.is_at(Where::oncoming)) {
            const double lane = other_lane();
            const auto [least, most] = std::minmax({offset_, lane + sign_of(lane - offset_) * lane_width});
            shift(overtake, {Sort::offset, lane, least, most}, 0);
        }
        if (index_ > 0 && !part_.is_at(Where::oncoming)) {
            constexpr double gain = 8;
            Move faster = speed_move(event_name(accelerate), speed_ + gain, usual::speed_change.sudden);
            faster.to.most += gain;
            return push(waiting(std::move(faster), usual::reaction, After::last_start));
        }
        if (is_contact() || is_followed_by({cut_in, change_lane, drift, brake, brake_hard})) return;
        constexpr double seconds = 2;
        const double to = part_.is_at(Where::oncoming) ? across_.any_lane_beside(offset_, kerb()) : home;
        Move back =
            timed_move(Step::Kind::offset, std::string(move_names::returns), {Sort::offset, to}, seconds);
        back.shows_at = sign_of(to - offset_) * std::min(std::abs(to - offset_), index_ > 0 ? width() : 0);
        back.wait = {Sort::time, usual::start, 0, longest_wait};
        push(std::move(back));
    }

    /// The way does the turning.
    void go_through(Deed deed) {
        move_off();
        const Way& way = *plan_.base.way;
        if (deed == u_turn && speed_ > usual::turning)
            push(speed_move(event_name(slow), usual::u_turning, usual::braking.plain));
        if (way.s_out == way.s_in || way.s_in < 0) return;
        const bool turns = is_any(deed, {turn_left, turn_right, turn_off, u_turn});
        has_turned_ |= turns;
        if (turns)
            plan_.must_reach = stage_.course_of(way).station_turned_by((deed == u_turn ? 2 : 1) * shown_turn);
        else if (deed != straight)
            plan_.must_reach = std::max(plan_.must_reach, way.s_in + 1);
    }

    void take_turn() {
        constexpr double seconds_to_stop = 2.3;
        if (speed_ != 0) push(speed_move("stops at the line", 0, speed_ / seconds_to_stop));
        Move goes = speed_move("takes its turn", usual::moving_off, usual::speed_change.sudden);
        goes.wait = {Sort::time, usual::pause / 2, usual::pause / 2, longest_wait};
        push(std::move(goes));
        plan_.must_reach = plan_.base.way->s_in + 1;
    }

    /// After the others' first moves if it answers them, or is to come after one.
    double usual_start() const {
        constexpr double early = 1, late = 3.5, with_more = 2.5, egos = 2, at_once = 0.1;
        if (plan_.moves.front().step.name == "stops at the line") return at_once;
        // It holds its distance until it leaves, and a cautious ego slows both down for as long as that
        // takes. A headway does not outlast any change of the ego's speed.
        if (part_.does(cut_out) && !part_.does(cut_in) && asks_gap(part_) && !part_.asked.has(Key::speed))
            return part_.asked.has(Key::gap) ? early : 0;
        const std::vector<Part>& parts = stage_.request.parts;
        if (const auto leader = part_.party(Key::after))
            return parts[*leader].asked.number(Key::start).value_or(usual::start) + usual::pause;
        if (plan_.moves.size() > 2 || part_.does_any({stop_and_go, pull_over})) return early;
        if (index_ > 0)
            return part_.does(overtake) || has_siren(part_) ? late
                   : part_.deeds().size() > 1               ? with_more
                                                            : usual::start;
        for (const Part& other : stage_.request.others()) {
            if (!other.deeds().empty() && !other.does_any({stand, keep, tailgate, close_lane}) &&
                !part_.does(overtake))
                return other.asked.number(Key::start).value_or(usual::start) + usual::reaction;
        }
        return egos;
    }

    void finish() {
        is_optional_ = true;
        if (part_.does(leave_road) && speed_ != 0 && !is_contact())
            push(speed_move("stops", 0, within_grip(stage_.grip, usual::braking.plain)));
        const auto indicates = [](const Move& move) { return move.step.indicates; };
        if (part_.does(indicate) && std::ranges::none_of(plan_.moves, indicates)) {
            const int turn = plan_.base.way->turns();
            plan_.base.indicator = turn != 0 ? turn : Stage::towards_of(part_).value_or(stage_.kerb_side());
        }
        if (plan_.moves.empty()) return;
        const double usual = usual_start();
        // For one who comes from the side, an asked start is when it enters the other's lane.
        const bool is_of_entry =
            index_ > 0 && role_of(part_, stage_.request) == Role::junction && !target_.offset;
        plan_.moves.front().wait = is_of_entry
                                       ? Unknown{Sort::time, usual, 0, longest_wait}
                                       : number_for(part_, Key::start, Sort::time, usual, 0, longest_wait);
    }

    const Stage& stage_;
    const Relations& relations_;
    const Target& target_;
    Plan& plan_;
    std::size_t index_;
    const Part& part_;
    const Across& across_;
    int facing_;
    double speed_;
    double offset_;
    std::span<const Act> later_;
    bool is_optional_ = false;
    bool is_braking_ = false;  ///< To a stop, which the next sideways move need not wait for.
    bool is_skidding_ = false;
    bool is_aim_taken_ = false;
    bool has_turned_ = false;
};

/// It stops after `metres`, and then turns back, goes on or stays.
void add_second_thoughts(const Part& part, double metres, Plan& plan) {
    constexpr double seconds_to_turn = 0.6, standing_error = 0.05;
    const double rate = within_grip(plan.base.grip, usual::setting_off_on_foot);
    const double peak = std::min(plan.cruise, std::sqrt(rate * metres)), steady = metres / peak - peak / rate;
    plan.moves = {speed_move("steps out", peak, rate), waiting(speed_move("stops", 0, rate), steady)};
    const double pause = part.does(hesitate)
                             ? part.asked.number(Key::duration).value_or(usual::pause) - standing_error
                             : usual::reaction;
    if (part.does(go_back)) {
        plan.moves.insert(
            plan.moves.end(),
            {waiting(timed_move(Step::Kind::spin, "turns round", {Sort::angle, pi}, seconds_to_turn),
                     std::max(pause - seconds_to_turn, 0.0)),
             speed_move("goes back", -peak, rate), waiting(speed_move("stops again", 0, rate), steady)});
    } else if (!part.does(stand)) {
        plan.moves.push_back(waiting(speed_move("goes on", plan.cruise, rate), pause));
    }
}

}  // namespace

void add_moves(const Stage& stage, const Relations& relations, const Target& target, Plan& plan) {
    MoveWriter(stage, relations, target, plan).write();
}

void add_crossing_moves(const Stage& stage, const Target& target, double to_lane, Plan& plan) {
    const Part& part = stage.request.parts[plan.base.part];
    const bool has_second_thoughts =
        part.does_any({hesitate, go_back}) || (part.does(stand) && part.deeds().back() == stand);
    if (!goes_on_foot(part) && !has_second_thoughts && !part.does(reverse)) return;
    plan.speed = {Sort::speed};
    plan.stop = Moment{0};
    plan.goes_on = true;
    const double speed = std::abs(plan.cruise), length = plan.base.size.length;
    if (has_second_thoughts) {
        const double into_lane = part.does_any({hesitate, go_back}) ? shown_over_line : lane_width / 2;
        add_second_thoughts(part, std::max(to_lane + into_lane, 2 * shown_drift), plan);
        plan.moves.front().wait = {Sort::time, usual::start, 0, longest_wait};
        return;
    }
    // It is at its speed before it reaches the lane.
    constexpr double shortest_run_up = 0.6;
    const double needed = speed * speed / (2 * std::max(shortest_run_up, to_lane - length / 2));
    const double rate = within_grip(stage.grip, std::max(usual::setting_off_on_foot, needed));
    const Unknown to = part.asked.has(Key::speed) || plan.cruise < 0
                           ? Unknown{Sort::speed, plan.cruise}
                           : Unknown{Sort::speed, speed, speed / 3, 3 * speed, Key::speed};
    Move goes = speed_move(part.does(reverse) ? event_name(reverse) : "crosses", to, {Sort::rate, rate});
    goes.wait = {Sort::time, usual::start, -longest_wait, longest_wait};
    plan.moves = {goes};
    if (target.ending == Ending::contact) return;
    // One who backs out stops in the lane, and one who crosses stops beyond the road.
    const double metres = part.does(reverse) ? to_lane + length / 4 : plan.base.way->s_out;
    plan.moves.push_back(waiting(speed_move("stops", 0, usual::setting_off_on_foot),
                                 std::max(0.0, metres / speed - speed / (2 * rate))));
    plan.moves.back().step.is_at_a_place = plan.moves.back().step.is_optional = true;
}

void add_joining_move(const Part& part, double speed_of_road, Plan& plan) {
    constexpr double least_gain = 3;
    if (part.asked.has(Key::speed) || plan.moves.size() > static_cast<std::size_t>(plan.goes_on) ||
        plan.cruise <= 0)
        return;
    Move move = speed_move(event_name(accelerate), std::max(plan.cruise + least_gain, speed_of_road),
                           usual::speed_change.plain);
    move.step.is_optional = true;
    move.wait = {Sort::time, 0, 0, longest_wait};
    plan.moves.push_back(std::move(move));
}

}  // namespace nearmiss::scene
