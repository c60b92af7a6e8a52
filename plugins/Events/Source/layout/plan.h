#pragma once

#include "plugins/Events/Source/layout/player.h"

// What the solver varies: a script whose numbers are unknowns.

namespace nearmiss::scene {

/// A number that the solver may choose within its bounds. One that the request gives has none to choose.
struct Unknown {
    /// In the order in which the solver resorts to them.
    enum class Sort { station, time, offset, angle, speed, rate };

    Sort sort{};
    double value = 0;
    double least = value;
    double most = value;
    std::optional<Key> key{};  ///< Under which the request notes it as assumed.
    double usual = value;

    bool is_free() const { return least < most; }
    void set(double to) { value = std::clamp(to, least, most); }
    /// A change of this size counts as much as one of any other unknown.
    double spread() const;
    /// To a frame, or to a speed or a rate that reads well.
    double rounded(double number) const;
};

/// A time in a plan: so many seconds after a share of one of its moves, or after the start.
struct Moment {
    std::optional<std::size_t> move{};
    double share = 0;
    double seconds = 0;
};

/// One step of a script, before its times are known.
struct Move {
    /// From when its `wait` counts. It never begins before the last move of its kind has ended.
    enum class After { last_end, last_shown, last_start };

    Step step;  ///< Without its times and aims.
    Unknown to;
    Unknown pace;  ///< What `step.pace` names.
    /// The change, with its sign, from which it can be told from the track that the move was made.
    double shows_at = 0;
    After after = After::last_end;
    Unknown wait{Unknown::Sort::time};
};

/// Another of a group, from its first.
struct Member {
    Vec2 shift;  ///< Along the way and across it.
    std::optional<Kind> kind{};
};

/// How a plan is tied to an earlier one.
struct Link {
    enum class Kind {
        along,     ///< By a gap on one road.
        straight,  ///< By the distance between the two, as the anchor enters or leaves a junction.
        crossing,  ///< By when each is at the place where their ways meet.
        fixed      ///< It stands where it has to.
    };

    Kind kind{};
    std::size_t anchor = 0;
    int away = 1;     ///< +1 if it is further along its own way than the anchor, where its gap counts.
    Moment gap_at{};  ///< In its own moves or, if it is uncovered, in the anchor's.
    bool is_uncovered = false;
    bool joins = false;   ///< It goes on in the anchor's lane.
    double meets_at = 0;  ///< 0 until it has been timed to meet another.
    std::optional<double> pet{};
};

struct Plan {
    Player base;                ///< Without its place, speed and steps.
    const Way* road = nullptr;  ///< The way that it comes by, which a U-turn leaves.
    bool follows_path = false;
    Unknown station{Unknown::Sort::station, 0, -HUGE_VAL, HUGE_VAL};
    Moment at_station{};
    Unknown offset{Unknown::Sort::offset};
    Unknown speed{Unknown::Sort::speed};
    double cruise = 0;  ///< The speed at which it goes once it does.
    std::vector<Move> moves{};
    std::vector<Member> members{};
    Link link{};

    std::optional<Moment> stop{};  ///< When it first stands.
    bool goes_on = false;          ///< After that.
    /// It starts or stops at `station`, so it is its first move that times it.
    bool is_held = false;
    double must_reach = -HUGE_VAL;  ///< The station by which its turn, or its way into a junction, shows.

    /// The first move of that name or kind.
    std::optional<std::size_t> find(std::string_view name) const;
    std::optional<std::size_t> find(Step::Kind kind) const;
    std::vector<Unknown*> unknowns();
};

/// When a move begins, shows and ends.
struct MoveTimes {
    double start = 0;
    double shown = 0;
    double end = 0;
    double lack = 0;  ///< By which its change falls short of showing.
};

/// A plan with its present values.
struct Schedule {
    Player player;
    std::vector<MoveTimes> moves;

    /// With `on_frames`, each move begins on a frame, as in a story. Otherwise its time changes smoothly.
    Schedule(const Plan& plan, bool on_frames);
    Schedule() = default;

    double when(const Moment& moment) const;
    /// When the last move that the request asks for has shown.
    double all_shown(const Plan& plan) const;
};

Player member_of(Player first, const Member& member);

}  // namespace nearmiss::scene
