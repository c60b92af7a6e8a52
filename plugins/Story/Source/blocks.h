#pragma once

#include <QColor>
#include <QRect>
#include <QString>

#include "editor/document/story_edits.h"
#include "plugins/Story/Source/path.h"

// What the Story panel shows: blocks of lines of tokens, each of which says what a click on it does.

namespace nearmiss::editor {

enum class Command {
    none,
    select,  ///< The words of a clause.
    fold,
    edit_field,
    make_parameter,
    replace_clause,
    delete_it,
    show_fields,
    show_menu,
    add_part,
    add_and,
    add_or,
    add_action,
    add_next,
    add_event,
    add_initial,
    add_criterion,
    add_parameter,
    edit_parameter,
    slide,
    go_to,
};

struct Target {
    Command command = Command::none;
    Path path;
    std::string name;  ///< Of a field, a part's role, or the actor to go to.
    int frame = 0;

    bool operator==(const Target&) const = default;
};

enum class Look { words, keyword, note, fault, heading, title, value, parameter, button, slider };

struct Slider {
    double value = 0;
    ValueRange range;
    double step = 1;
};

struct Token {
    QString text;
    Look look = Look::words;
    Target target;
    QString icon;
    QString tip;
    QColor swatch;
    bool is_glued = false;  ///< No space or line break comes before it.
    bool is_label = false;  ///< It fills a column, so that the values after labels line up.
    Slider slider;
    QRect area;  ///< Once it is laid out, from the top of all blocks.
};

struct Line {
    int indent = 0;
    std::vector<Token> tokens;
    std::size_t at_right = 0;  ///< So many of the last tokens stand at the right edge.
};

/// An event, a parameter or a heading.
struct Block {
    std::vector<Line> lines;
    bool is_card = true;
    std::string event;  ///< The name of the event that it shows, if any.
    int indent = 0;
    QRect area;
};

}  // namespace nearmiss::editor
