#pragma once

#include "plugins/Story/Source/blocks.h"
#include "tests/editor/user.h"

namespace nearmiss::editor {

/// A user who also reads and clicks the Story panel. A block is named by some of its text.
class StoryUser : public User {
public:
    /// The words and values of each block, with a space between them.
    std::vector<std::string> read_blocks();
    std::string read_block(const std::string& part);

    /// These then wait for the rollout.
    void click_token(const std::string& block, const QString& text);
    void click_token(const std::string& block, Command command, const std::string& name = {});
    /// Types into the question that is asked, and presses Enter.
    void answer(const QString& text);
    /// Clicks the actor where it is at the playhead.
    void click_actor(const std::string& id);
    /// Moves the slider through the shares of its length, and calls `meanwhile` before it lets go.
    void drag_slider(const std::string& block, const std::vector<double>& shares,
                     const std::function<void()>& meanwhile);

    bool is_asked() const { return find("story_chooser").isVisible(); }
    std::string news();
    const Story& story() { return scenario().story; }
    /// The frame in which the event first began.
    std::optional<int> start_of(const std::string& event);

private:
    /// Scrolls to it.
    std::pair<QWidget*, QRect> locate(const std::string& block,
                                      const std::function<bool(const Token&)>& is_wanted);
};

/// Between the boxes of two actors in that frame of the scenario's last rollout.
double clearance_at(const Scenario& scenario, const std::string& one, const std::string& other, int frame);

}  // namespace nearmiss::editor
