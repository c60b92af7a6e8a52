#pragma once

#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QHash>
#include <functional>

#include "plugins/Story/Source/blocks.h"

namespace nearmiss::editor {

/// Lays blocks out as wrapped text, and paints those in sight. It has no widget for a token, so that hundreds
/// of events cost little. It tells its handlers what the mouse and the keys ask for, and changes nothing.
class SentenceView : public QAbstractScrollArea {
    Q_DECLARE_TR_FUNCTIONS(SentenceView)

public:
    enum class Drag { moved, released, cancelled };
    struct Handlers {
        /// `area` is that of the token, in the coordinates of `viewport()`.
        std::function<void(const Target& target, const QRect& area)> run;
        std::function<void(const std::string& event)> select;
        std::function<void(const Path& parameter, double value, Drag drag)> slide;
    };

    explicit SentenceView(Handlers handlers);

    const std::vector<Block>& blocks() const { return blocks_; }
    void set_blocks(std::vector<Block> blocks);
    int content_height() const { return blocks_.empty() ? 0 : blocks_.back().area.bottom() + margin; }
    void mark_event(const std::string& name);
    /// Gives the keys to that token, and scrolls to its block. Returns its area, which is empty if it is not
    /// shown.
    QRect go_to(const Target& target);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    static constexpr int margin = 6;

    struct Hit {
        const Block* block = nullptr;
        const Token* token = nullptr;
    };

    QFont font_of(Look look) const;
    int row_height() const;
    int width_of(const Token& token);
    void lay_out();
    int lay_out(Line& line, QRect room);
    void fit_scroll_bar();

    void paint_token(QPainter& painter, const Token& token, bool joins_next) const;
    void paint_slider(QPainter& painter, const Token& token) const;

    Hit hit_at(QPoint place) const;
    Hit find(const Target& target) const;
    QRect shown_area(const QRect& area) const;
    void scroll_to(const QRect& area);
    void focus_on(const Hit& hit);
    bool handle_key(const QKeyEvent& key, bool acts);
    bool step_focus(int step);
    void step_block(int step);
    void drag_to(int x);
    void end_drag(Drag how);

    Handlers handlers_;
    std::vector<Block> blocks_;
    std::map<Look, QHash<QString, int>> text_widths_;
    int laid_out_width_ = 0;
    std::string marked_event_;
    Target hovered_;
    Target focused_;
    std::optional<Token> dragged_;  ///< A copy of the slider, with the value under the mouse.
};

}  // namespace nearmiss::editor
