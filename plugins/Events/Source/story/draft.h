#pragma once

#include "plugins/Events/Source/layout/stage.h"

namespace nearmiss::scene {

/// One player's share of the story, while that is written.
struct PlayerStory {
    const Player& player;
    const Part& part;
    std::string id;
    Event start;
    std::vector<std::span<const Step>> steps;  ///< By event.
    std::vector<Event> events;                 ///< Those of its steps.
    std::vector<Event> supporting;             ///< Optional ones, which keep it in place or hand it back.

    /// Of the event that begins at `time`. Null if none does.
    Event* event_at(double time);
};

/// The story of a laid-out event, while that is written. It begins with plain numbers and times.
class Draft {
public:
    /// `ids` are by player.
    Draft(const Stage& laid_out, std::span<const std::string> ids);

    const Stage& stage;
    std::vector<PlayerStory> players;  ///< The ego first.
    std::vector<Parameter> parameters;

    /// Declares one of the request's numbers, as `expression` of other parameters if that is given. One that
    /// nothing comes to use is dropped.
    void declare(std::size_t part, Key key, const std::string& expression = {});
    bool declares(std::size_t part, Key key) const;
    /// "$name" if it is declared, and otherwise `value`.
    std::string number(std::size_t part, Key key, double value) const;
    /// The player's speed along the ego's way at the start.
    std::string speed_of(const Player& player) const;
    /// The text of a field that holds the expression: a plain number if that has no parameter.
    std::string field(const std::string& expression) const;
    /// Likewise for how much the expression has grown since the parameters were declared.
    std::string change_of(const std::string& expression) const;

    Story story() const;
};

/// The asked number, or else the assumed one.
std::optional<double> number_in(const Part& part, Key key);

}  // namespace nearmiss::scene
