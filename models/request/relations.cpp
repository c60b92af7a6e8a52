#include "models/request/relations.h"

#include "models/request/conflicts.h"
#include "models/request/wording.h"
#include "runtime/scenario/request/prompt_text.h"

namespace nearmiss::request {
namespace {

using enum Deed;

/// `part` is at `place` as `other` sees it.
struct Relation {
    std::size_t part = 0;
    Where place{};
    std::size_t other = 0;
    std::optional<Side> side{};
};

Side opposite(Side side) {
    return side == Side::left ? Side::right : side == Side::right ? Side::left : side;
}

Relation inverse(const Relation& relation) {
    const Where place = relation.place == Where::ahead    ? Where::behind
                        : relation.place == Where::behind ? Where::ahead
                                                          : relation.place;
    return {relation.other, place, relation.part,
            relation.side ? std::optional(opposite(*relation.side)) : std::nullopt};
}

bool is_along(Where place) {
    return place == Where::ahead || place == Where::behind || place == Where::beside;
}

bool is_across(std::optional<Where> place) {
    return place == Where::side_road || place == Where::driveway;
}

bool turns(const Part& part) {
    return part.does_any({turn_left, turn_right, u_turn, turn_off});
}

bool moves_sideways(const Part& part) {
    return part.does_any({cut_in, cut_out, change_lane, drift, cross_centre, merge, overtake, lose_control,
                          spin, wrong_way, leave_road, weave, pull_out});
}

std::optional<Side> side_of(Face face) {
    if (face == Face::front || face == Face::rear) return std::nullopt;
    return face == Face::left ? Side::left : Side::right;
}

class Relater {
public:
    Relater(const Marked& marked, const PartIndices& indices, Reading& reading)
        : marked_(marked), indices_(indices), reading_(reading), parts_(reading.request.parts) {}

    void relate() {
        find_clashes();
        find_headings();
        if (reading_.is_report) {
            for (std::size_t part = 1; part < parts_.size(); ++part) place_by_heading(part);
        }
        add_said_relations();
        for (const Clash& clash : clashes_) add_relation_of(clash);
        anchor();
        for (const Clash& clash : clashes_) settle(clash);
        if (!reading_.is_report) return;
        settle_sides();
        if (clashes_.empty()) guess_ending();
    }

private:
    /// A conflict between two parts.
    struct Clash {
        Conflict conflict;
        std::size_t striker = 0;
        std::size_t struck = 0;

        std::optional<Face> face(std::size_t part) const {
            const auto found = conflict.faces.find(part == striker ? conflict.striker : conflict.struck);
            return found == conflict.faces.end() ? std::nullopt : std::optional(found->second);
        }
        bool has_ego() const { return striker == 0 || struck == 0; }
        /// The one that is not the ego, if either is.
        std::size_t other() const { return striker == 0 ? struck : striker; }
    };

    std::optional<std::size_t> index_of(int owner) const {
        return indices_.contains(owner) ? std::optional(indices_.at(owner)) : std::nullopt;
    }
    std::optional<Where> place_of(std::size_t part) const {
        return parts_[part].asked.choice<Where>(Key::place);
    }

    void find_clashes() {
        for (const Conflict& conflict : conflicts_in(marked_)) {
            auto striker = index_of(conflict.striker);
            auto struck = index_of(conflict.struck);
            if (!striker) continue;
            if (struck == 0 && !is_said_of_ego(conflict) && parts_[*striker].asked.number(Key::count) == 2)
                struck = split_pair(*striker);
            if (!struck && parts_[*striker].does(leave_road)) struck = add_part(Kind::object);
            if (reading_.is_report && conflict.sureness < 0.5)
                say(text_leaves_open, phrase("who strikes whom"));
            // In "they collide and one spins", it is the impact that spins it.
            if (struck > 0 && striker > 0 && spins_after(conflict)) std::swap(striker, struck);
            if (struck && struck != striker) clashes_.push_back({conflict, *striker, *struck});
        }
    }

    bool spins_after(const Conflict& conflict) const {
        return std::ranges::any_of(
            std::span(marked_.marks).subspan(conflict.verb.end), [&](const Mark& mark) {
                return mark.owner == conflict.striker && mark.tag<Deed>(Table::action) == spin;
            });
    }

    bool is_said_of_ego(const Conflict& conflict) const {
        const std::size_t next = conflict.verb.end;
        return next < marked_.marks.size() && is_mention(marked_.marks[next]) &&
               marked_.marks[next].owner == ego_owner;
    }

    /// "Two cars collide".
    std::optional<std::size_t> split_pair(std::size_t part) {
        const auto other = add_part(parts_[part].kind());
        if (other) parts_[part].asked.values.erase(Key::count);
        return other;
    }

    std::optional<std::size_t> add_part(Kind kind) {
        if (parts_.size() == most_parts) return std::nullopt;
        parts_.emplace_back().asked.choose(Key::kind, kind);
        return parts_.size() - 1;
    }

    /// The first that is said of each, as it was before any turn that has been told by then.
    void find_headings() {
        const std::span<const Word> words = marked_.words;
        for (const Run& run : runs_in(marked_, Table::heading)) {
            const auto part = index_of(run.owner);
            // "From south to north".
            const bool goes_on = run.end + 1 < words.size() && words[run.end].text == "to" &&
                                 compass_direction_in(words.subspan(run.end + 1, 1));
            const auto direction =
                compass_direction_in(words.subspan(run.first, run.size() + (goes_on ? 2 : 0)));
            if (!part || !direction) continue;
            const bool is_origin = !goes_on && (static_cast<Bearing>(run.tag) == Bearing::coming_from ||
                                                (run.first > 1 && words[run.first - 2].text == "from" &&
                                                 words[run.first - 1].text == "the"));
            const int turn = is_origin ? compass_points / 2 : turn_before(run);
            headings_.emplace(*part, (*direction - turn + compass_points) % compass_points);
        }
    }

    /// In eighths of a turn clockwise. "Turned left from eastbound Oak Street" is still before it.
    int turn_before(const Run& heading) const {
        if (heading.first > 0 && marked_.words[heading.first - 1].text == "from") return 0;
        for (const Mark& mark : std::span(marked_.marks).first(heading.first)) {
            const auto deed = mark.tag<Deed>(Table::action);
            if (mark.owner == heading.owner && (deed == turn_left || deed == turn_right))
                return deed == turn_left ? -2 : 2;
        }
        return 0;
    }

    /// In eighths of a turn clockwise, from -3 to 4.
    std::optional<int> angle_between(std::size_t from, std::size_t to) const {
        if (!headings_.contains(from) || !headings_.contains(to)) return std::nullopt;
        return (headings_.at(to) - headings_.at(from) + compass_points + 3) % compass_points - 3;
    }

    /// Roads bend, so directions that are an eighth of a turn off are one road, unless the parties turn or
    /// have to give way.
    void place_by_heading(std::size_t index) {
        const auto angle = angle_between(0, index);
        Part& part = parts_[index];
        if (!angle || !is_motor_vehicle(type_of(part.kind()))) return;
        const auto at_junction = [](const Part& each) {
            return turns(each) || each.does_any({no_yield, run_red});
        };
        const int size = std::abs(*angle);
        const bool crosses = size == 2 || (size % 2 == 1 && (at_junction(part) || at_junction(parts_[0])));
        if (crosses) {
            if (!part.is_at(Where::driveway) && !part.is_at(Where::ramp))
                part.asked.choose(Key::place, Where::side_road);
            part.asked.choose(Key::side, *angle > 0 ? Side::left : Side::right);
        } else if (size > 2) {
            part.asked.choose(Key::place, Where::oncoming);
            part.asked.values.erase(Key::side);
        } else if (part.is_at(Where::oncoming) || part.is_at(Where::side_road)) {
            part.asked.values.erase(Key::place);
        }
    }

    /// The party that is named right after words such as "ahead of".
    std::optional<std::size_t> reference_of(const Run& run) const {
        constexpr std::size_t most_between = 3;
        if (!is_one_of(marked_.words[run.end - 1],
                       {"of", "to", "behind", "beside", "alongside", "following", "leading"}) ||
            marked_.marks[run.end - 1].tag(Table::kind))
            return std::nullopt;
        for (std::size_t at = run.end; at < std::min(marked_.marks.size(), run.end + most_between + 1);
             ++at) {
            const Mark& mark = marked_.marks[at];
            if (is_mention(mark)) return mark.owner == run.owner ? std::nullopt : index_of(mark.owner);
            const bool is_article = is_one_of(marked_.words[at], {"a", "an", "the"});
            if (at == run.end && !is_article) break;
        }
        return std::nullopt;
    }

    void add_said_relations() {
        for (const Run& run : runs_in(marked_, Table::place)) {
            const auto part = index_of(run.owner);
            const auto place = static_cast<Where>(run.tag);
            if (!part || !is_along(place) || place_of(*part) != place) continue;
            auto other = reference_of(run);
            // "It came up from behind" is about the one that it then meets.
            if (!other && reading_.is_report && *part == 0) other = partner_of(*part);
            if (!other || *other == 0) {
                is_placed_by_ego_.insert(*part);
                continue;
            }
            relations_.push_back({*part, place, *other});
        }
        for (const Relation& relation : relations_) {
            if (!is_placed_by_ego_.contains(relation.part))
                parts_[relation.part].asked.values.erase(Key::place);
        }
    }

    std::optional<std::size_t> partner_of(std::size_t part) const {
        for (const Clash& clash : clashes_) {
            if (clash.striker == part || clash.struck == part)
                return clash.striker == part ? clash.struck : clash.striker;
        }
        return std::nullopt;
    }

    /// Where the striker has to have been, for those faces to touch.
    void add_relation_of(const Clash& clash) {
        const Part &striker = parts_[clash.striker], &struck = parts_[clash.struck];
        const auto own = clash.face(clash.striker), theirs = clash.face(clash.struck);
        const auto add = [&](Where place, std::optional<Side> side = {}) {
            // The first impact places its parties before anything else does.
            relations_.insert(relations_.begin(), {clash.striker, place, clash.struck, side});
        };
        const bool is_same_way = std::abs(angle_between(clash.striker, clash.struck).value_or(2)) < 2;
        std::optional<Side> side = theirs ? side_of(*theirs) : std::nullopt;
        if (!side && own && side_of(*own)) side = opposite(*side_of(*own));
        if (!is_motor_vehicle(type_of(struck.kind())) && struck.kind() != Kind::bicycle) return;
        if (striker.does(reverse)) return add(theirs == Face::rear ? Where::behind : Where::ahead);
        // Two left sides touch only between vehicles that face each other.
        if (side && own == theirs && !is_same_way) return add(Where::oncoming);
        if (striker.does(overtake) && !struck.does(overtake)) return add(Where::behind, side);
        if (theirs == Face::rear && own != Face::rear && (own == Face::front || !side)) {
            // It may have been on the other side earlier, and the faces tell where it ends up.
            if (reading_.is_report && clash.struck == 0 && striker.is_at(Where::ahead))
                parts_[clash.striker].asked.values.erase(Key::place);
            return add(Where::behind);
        }
        if (own == Face::front && theirs == Face::front && !is_same_way) return add(Where::oncoming);
        if (clash.conflict.collision == Collision::broadside && !is_same_way)
            return add(Where::side_road, side);
        const bool is_alongside = clash.conflict.collision == Collision::sideswipe ||
                                  (side && (is_same_way || (own && side_of(*own)) ||
                                            moves_sideways(striker) || moves_sideways(struck)));
        if (is_alongside) return add(Where::beside, side);
        if (side && own != Face::rear) return add(Where::side_road, side);
        if (is_same_way || struck.does_any({stand, park, brake, slow}))
            add(moves_sideways(striker) ? Where::beside : Where::behind);
    }

    /// Places each part that has no place yet, by one that has.
    void anchor() {
        const auto is_placed = [&](std::size_t part) { return part == 0 || place_of(part); };
        const auto apply = [&](const Relation& relation) {
            Fields& asked = parts_[relation.part].asked;
            asked.choose(Key::place, relation.place);
            if (relation.other != 0) asked.choose(Key::relative_to, relation.other);
            if (relation.side && !asked.has(Key::side)) asked.choose(Key::side, *relation.side);
        };
        for (std::size_t round = 0; round < parts_.size(); ++round) {
            for (const Relation& relation : relations_) {
                if (is_placed(relation.part) != is_placed(relation.other))
                    apply(is_placed(relation.other) ? relation : inverse(relation));
            }
        }
        for (const Relation& relation : relations_) {
            if (!is_placed(relation.part) && !is_placed(relation.other)) {
                apply(relation);
                // One who hides another that is ahead of it is between that one and the ego.
                if (relation.place == Where::ahead && parts_[relation.other].does(hide))
                    parts_[relation.other].asked.choose(Key::place, Where::ahead);
            }
            // "Alongside" does not say on which side, and the faces do.
            const Relation seen = relation.part == 0 ? inverse(relation) : relation;
            if (seen.other == 0 && seen.side && place_of(seen.part) == seen.place &&
                !parts_[seen.part].asked.has(Key::side))
                parts_[seen.part].asked.choose(Key::side, *seen.side);
        }
    }

    void settle(const Clash& clash) {
        Part &striker = parts_[clash.striker], &struck = parts_[clash.struck];
        const bool is_from_behind = clash.struck == 0 && striker.is_at(Where::behind);
        if (reading_.is_report || clashes_.size() > 1 || !clash.has_ego() || is_from_behind ||
            struck.is_at(Where::roadside) || striker.does(leave_road))
            striker.asked.values.emplace(Key::strikes, clash.struck);
        if (struck.kind() == Kind::object && !place_of(clash.struck))
            struck.asked.choose(Key::place, striker.does(leave_road) ? Where::roadside
                                            : striker.does(reverse)  ? Where::behind
                                                                     : Where::ahead);
        if (struck.is_at(Where::roadside) && !striker.does(leave_road) && clash.conflict.is_contact) {
            std::vector<Deed> deeds = striker.deeds();
            std::erase(deeds, keep);
            deeds.push_back(leave_road);
            striker.set_deeds(deeds);
        }
        check_directions(clash);
        if (!reading_.is_report) return;
        for (const std::size_t part : {clash.striker, clash.struck}) {
            const auto face = clash.face(part);
            if (face && clash.conflict.is_contact)
                parts_[part].asked.values.emplace(Key::contact_on, static_cast<int>(*face));
        }
        // One who passes the ego comes from behind it.
        if (clash.struck == 0 && striker.does(overtake) &&
            (striker.is_at(Where::ahead) || striker.is_at(Where::kerb))) {
            striker.asked.choose(Key::place, Where::behind);
            if (const auto face = clash.face(0); face && side_of(*face))
                striker.asked.choose(Key::side, *side_of(*face));
        }
        if (clash.has_ego()) settle_meeting(clash);
    }

    void check_directions(const Clash& clash) {
        const auto angle = angle_between(clash.striker, clash.struck);
        const auto goes_straight = [&](std::size_t part) {
            return !turns(parts_[part]) && !parts_[part].does_any({reverse, spin, lose_control});
        };
        if (!angle || !goes_straight(clash.striker) || !goes_straight(clash.struck) ||
            clash.face(clash.striker) != Face::front)
            return;
        const auto face = clash.face(clash.struck);
        if ((face == Face::rear && std::abs(*angle) == 4) || (face == Face::front && *angle == 0))
            say(text_contradicts_itself, phrase("the directions of travel do not fit the faces that touch"));
    }

    /// Says of the ego what a request says of it, and not of the other.
    void settle_meeting(const Clash& clash) {
        Part &ego = parts_[0], &other = parts_[clash.other()];
        if (other.is_at(Where::oncoming)) {
            // Oncoming traffic that passes is not overtaking.
            std::vector<Deed> deeds = other.deeds();
            const bool squeezes_past = other.does(overtake) && parts_.size() == 2;
            if (squeezes_past) std::ranges::replace(deeds, overtake, drift);
            other.set_deeds(deeds);
            if (!turns(ego) && !turns(other) && !moves_sideways(ego) && !moves_sideways(other))
                say(text_leaves_open, phrase("which of two oncoming road users leaves its lane"));
        }
        const bool gives_way =
            is_across(place_of(0)) || (!turns(other) && !other.does_any({no_yield, run_red, stand}) &&
                                       (turns(ego) || ego.does_any({no_yield, pull_out})));
        if (other.is_at(Where::side_road) && gives_way) {
            ego.asked.values.emplace(Key::place, static_cast<int>(Where::side_road));
            other.asked.values.erase(Key::place);
        }
        const bool crosses = is_across(place_of(0)) || is_across(place_of(clash.other()));
        if (crosses && !other.asked.has(Key::side))
            say(text_leaves_open, phrase("from which side the other road user comes"));
        if (!crosses && !place_of(clash.other()) && !other.does_any({cross, cut_in, merge, pull_out}) &&
            !ego.is_at(Where::ramp))
            say(text_leaves_open, phrase("where the other road user starts"));
        for (const Part* part : {&ego, &other}) {
            if (part->deeds().empty() && part->kind() != Kind::object && clash.conflict.is_contact &&
                part == &parts_[clash.struck])
                say(text_leaves_open, phrase("what the road user that is struck was doing"));
        }
    }

    /// A report is of a crash or a near miss, even where no words were read as one.
    void guess_ending() {
        Fields& scene = reading_.request.scene;
        const bool acts = std::ranges::any_of(parts_, [](const Part& part) { return !part.deeds().empty(); });
        if (!scene.has(Key::outcome) && acts) {
            const bool is_crash = std::ranges::any_of(marked_.words, [](const Word& word) {
                return is_one_of(word, {"crash", "collision", "impact", "impacted", "impacting", "struck",
                                        "damage", "towed"});
            });
            if (!is_crash && parts_.size() == 1) return;
            scene.choose(Key::outcome, is_crash ? Ending::contact : Ending::near_miss);
            say(text_leaves_open, phrase("how it ends"));
        }
        if (scene.choice<Ending>(Key::outcome) != Ending::contact) return;
        say(text_leaves_open, phrase("who strikes whom"));
        if (parts_.size() > 1) return;
        const std::size_t object = *add_part(Kind::object);
        parts_[object].asked.choose(Key::place, parts_[0].does(leave_road) ? Where::roadside
                                                : parts_[0].does(reverse)  ? Where::behind
                                                                           : Where::ahead);
        parts_[0].asked.choose(Key::strikes, object);
    }

    /// A report gives each party's lane on the road, and a request the others' sides from the ego.
    void settle_sides() {
        const auto own = parts_[0].asked.choice<Side>(Key::side);
        parts_[0].asked.values.erase(Key::side);
        if (const auto place = place_of(0); place && (is_along(*place) || place == Where::oncoming))
            parts_[0].asked.values.erase(Key::place);
        for (Part& part : std::span(parts_).subspan(1)) {
            const bool changes = part.does_any({cut_in, drift, change_lane}) ||
                                 parts_[0].does_any({change_lane, cut_in, drift});
            const auto place = part.asked.choice<Where>(Key::place);
            if (place && !is_along(*place)) continue;
            const auto side = part.asked.choice<Side>(Key::side);
            if (own && side == own && !changes && place != Where::beside) part.asked.values.erase(Key::side);
            if (own && !side && (part.does(cut_in) || place == Where::beside))
                part.asked.choose(Key::side, opposite(*own));
        }
    }

    void say(std::string_view form, std::string_view what) {
        const std::string line = fmt::format(fmt::runtime(form), what);
        if (std::ranges::count(reading_.not_done, line) == 0) reading_.not_done.push_back(line);
    }

    const Marked& marked_;
    const PartIndices& indices_;
    Reading& reading_;
    std::vector<Part>& parts_;
    std::vector<Clash> clashes_;
    std::map<std::size_t, int> headings_;
    std::vector<Relation> relations_;
    std::set<std::size_t> is_placed_by_ego_;
};

}  // namespace

void relate_parties(const Marked& marked, const PartIndices& indices, Reading& reading) {
    Relater(marked, indices, reading).relate();
}

}  // namespace nearmiss::request
