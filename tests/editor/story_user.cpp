#include "tests/editor/story_user.h"

#include <QScrollBar>
#include <QStatusBar>

#include <catch2/catch_all.hpp>
#include <fmt/ranges.h>

#include "plugins/Story/Source/sentence_view.h"

namespace nearmiss::editor {
namespace {

constexpr std::array view_names{"story", "story_parameters"};

std::string text_in(const Block& block) {
    QString text;
    for (const Line& line : block.lines) {
        for (const Token& token : line.tokens) text += (token.is_glued ? "" : " ") + token.text;
    }
    return text.simplified().toStdString();
}

}  // namespace

std::vector<std::string> StoryUser::read_blocks() {
    std::vector<std::string> texts;
    for (const char* name : view_names) {
        for (const Block& block : static_cast<SentenceView&>(find(name)).blocks())
            texts.push_back(text_in(block));
    }
    return texts;
}

std::string StoryUser::read_block(const std::string& part) {
    for (const std::string& text : read_blocks()) {
        if (text.find(part) != std::string::npos) return text;
    }
    throw Error("the panel has no \"{}\":\n{}", part, fmt::join(read_blocks(), "\n"));
}

std::pair<QWidget*, QRect> StoryUser::locate(const std::string& block,
                                             const std::function<bool(const Token&)>& is_wanted) {
    for (const char* name : view_names) {
        auto& view = static_cast<SentenceView&>(find(name));
        for (const Block& each : view.blocks()) {
            if (text_in(each).find(block) == std::string::npos) continue;
            for (const Line& line : each.lines) {
                const auto token = std::ranges::find_if(line.tokens, is_wanted);
                if (token == line.tokens.end()) continue;
                view.verticalScrollBar()->setValue(token->area.center().y() - view.viewport()->height() / 2);
                return {view.viewport(), token->area.translated(0, -view.verticalScrollBar()->value())};
            }
        }
    }
    throw Error("the panel has no such token in \"{}\":\n{}", block, fmt::join(read_blocks(), "\n"));
}

void StoryUser::click_token(const std::string& block, const QString& text) {
    const auto [view, area] = locate(block, [&](const Token& token) { return token.text == text; });
    click(*view, area.center());
    wait();
}

void StoryUser::click_token(const std::string& block, Command command, const std::string& name) {
    const auto [view, area] = locate(block, [&](const Token& token) {
        return token.target.command == command && token.target.name == name;
    });
    click(*view, area.center());
    wait();
}

void StoryUser::answer(const QString& text) {
    REQUIRE(is_asked());
    type(text);
    press(Qt::Key_Return);
    wait();
}

void StoryUser::click_actor(const std::string& id) {
    REQUIRE(is_asked());
    click_at(session().snapshot().rollout.find_track(id)->at(session().playback().frame())->position);
    wait();
}

void StoryUser::drag_slider(const std::string& block, const std::vector<double>& shares,
                            const std::function<void()>& meanwhile) {
    const auto [view, area] = locate(block, [](const Token& token) { return token.look == Look::slider; });
    std::vector<QPoint> places;
    for (const double share : shares)
        places.emplace_back(area.left() + qRound(share * (area.width() - 1)), area.center().y());
    drag(*view, places, {}, meanwhile);
    wait();
}

std::string StoryUser::news() {
    return window.statusBar()->currentMessage().toStdString();
}

std::optional<int> StoryUser::start_of(const std::string& event) {
    const std::vector<EventRecord>& records = scenario().rollouts.back().events;
    const auto record = std::ranges::find(records, event, &EventRecord::name);
    if (record == records.end()) throw Error("the rollout has no record of \"{}\"", event);
    return record->starts.empty() ? std::nullopt : std::optional(record->starts.front());
}

double clearance_at(const Scenario& scenario, const std::string& one, const std::string& other, int frame) {
    const auto box = [&](const std::string& id) {
        return box_of(scenario.actor(id).size, *scenario.rollouts.back().find_track(id)->at(frame));
    };
    return clearance(box(one), box(other));
}

}  // namespace nearmiss::editor
