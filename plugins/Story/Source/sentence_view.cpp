#include "plugins/Story/Source/sentence_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include "editor/widgets/event_marks.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {
namespace {

constexpr int padding = 5;
constexpr int indent_width = 12;
constexpr int space = 4;
constexpr int knob_radius = 6;
constexpr int swatch_side = 8;
constexpr Colour parameter_colour{0xc3a6ff};

bool is_chip(const Token& token) {
    return token.look == Look::value || token.look == Look::parameter;
}

/// Whether it does something by itself, and so lights up under the mouse and is a stop for Tab.
bool is_control(const Token& token) {
    return token.target.command != Command::none && token.target.command != Command::select;
}

/// The button that makes a number a parameter is drawn as the end of that number's chip.
bool ends_chip(const Token& token) {
    return token.target.command == Command::make_parameter;
}

int padding_of(const Token& token) {
    return is_chip(token) ? padding : token.look == Look::button && !ends_chip(token) ? 3 : 0;
}

/// The event, clause or parameter that Delete and the menu apply to.
bool has_subject(const Target& target) {
    return target.command != Command::none && target.command != Command::fold &&
           target.command != Command::go_to && target.command != Command::add_event &&
           target.command != Command::add_initial && target.command != Command::add_criterion &&
           target.command != Command::add_parameter && target.command != Command::add_and &&
           target.command != Command::add_or;
}

double stepped(const Slider& slider, double value) {
    return std::clamp(tidied(std::round(value / slider.step) * slider.step), slider.range.least,
                      slider.range.most);
}

}  // namespace

SentenceView::SentenceView(Handlers handlers) : handlers_(std::move(handlers)) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Otherwise the text would wrap anew whenever the bar comes or goes.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
}

void SentenceView::set_blocks(std::vector<Block> blocks) {
    blocks_ = std::move(blocks);
    lay_out();
}

void SentenceView::mark_event(const std::string& name) {
    const bool is_new = std::exchange(marked_event_, name) != name;
    const auto found = std::ranges::find(blocks_, name, &Block::event);
    if (is_new && !name.empty() && found != blocks_.end() && find(focused_).block != &*found)
        scroll_to(found->area);
    viewport()->update();
}

QRect SentenceView::go_to(const Target& target) {
    const Hit hit = find(target);
    if (!hit.token) return {};
    focused_ = target;
    scroll_to(hit.block->area);
    scroll_to(hit.token->area);
    viewport()->update();
    return shown_area(hit.token->area);
}

QSize SentenceView::minimumSizeHint() const {
    return {24 * fontMetrics().averageCharWidth(), row_height()};
}

QFont SentenceView::font_of(Look look) const {
    QFont own = look == Look::note || look == Look::button ? small_font() : font();
    own.setBold(look == Look::heading || look == Look::title);
    return own;
}

int SentenceView::row_height() const {
    return fontMetrics().height() + 7;
}

int SentenceView::width_of(const Token& token) {
    constexpr qsizetype longest_shown = 300, most_remembered = 20'000;
    QHash<QString, int>& known = text_widths_[token.look];
    if (known.size() > most_remembered) known.clear();
    auto found = known.find(token.text);
    if (found == known.end())
        found = known.insert(
            token.text,
            qCeil(QFontMetricsF(font_of(token.look)).horizontalAdvance(token.text.left(longest_shown))));
    const int icon = token.icon.isEmpty() ? 0 : fontMetrics().height() - 2 + (token.text.isEmpty() ? 0 : 2);
    const int width =
        *found + icon + 2 * padding_of(token) + (token.swatch.isValid() ? swatch_side + space : 0);
    return token.is_label ? std::max(width, 19 * fontMetrics().averageCharWidth())
                          : width + (ends_chip(token) ? 3 : 0);
}

void SentenceView::lay_out() {
    laid_out_width_ = viewport()->width();
    int top = 0;
    for (Block& block : blocks_) {
        top += block.is_card ? 3 : margin;
        const int left = margin + block.indent * indent_width;
        const int inset = block.is_card ? margin + 2 : 0;
        int bottom = top + (block.is_card ? 2 : 0);
        for (Line& line : block.lines) {
            const int start = left + inset + line.indent * indent_width;
            bottom = lay_out(line, {start, bottom, laid_out_width_ - start - 2 - inset / 2, row_height()});
        }
        bottom += block.is_card ? 2 : 0;
        block.area = {left, top, laid_out_width_ - left - 2, bottom - top};
        top = bottom;
    }
    fit_scroll_bar();
    viewport()->update();
}

void SentenceView::fit_scroll_bar() {
    verticalScrollBar()->setRange(0, std::max(content_height() - viewport()->height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(row_height());
    verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
}

/// `room` is the line's first row. Returns the bottom of its last.
int SentenceView::lay_out(Line& line, QRect room) {
    const std::span<Token> flowing(line.tokens.data(), line.tokens.size() - line.at_right);
    int right = room.right() + 1;
    for (Token& token : std::span(line.tokens).last(line.at_right) | std::views::reverse) {
        right -= width_of(token);
        token.area = {right, room.top(), width_of(token), room.height()};
        right -= space;
    }
    int x = room.left();
    for (auto token = flowing.begin(); token != flowing.end(); ++token) {
        int width = token->look == Look::slider ? right - x - space : width_of(*token);
        if (x > room.left() && !token->is_glued) {
            int run = width;
            for (auto next = token + 1; next != flowing.end() && next->is_glued; ++next)
                run += width_of(*next);
            x += space;
            // A title is cut short, and anything else goes to the next row.
            if (x + run > right && token->look != Look::title) {
                room.translate(0, room.height());
                x = room.left() + (flowing.front().look == Look::note || flowing.front().look == Look::fault
                                       ? 0
                                       : indent_width);
            }
        }
        // It leaves room for what is glued to it.
        int glued = 0;
        for (auto next = token + 1; next != flowing.end() && next->is_glued; ++next) glued += width_of(*next);
        width = std::min(width, std::max(right - x - glued, room.height()));
        token->area = {x, room.top(), width, room.height()};
        x += width;
    }
    return room.top() + room.height();
}

void SentenceView::resizeEvent(QResizeEvent* /*event*/) {
    if (viewport()->width() != laid_out_width_) return lay_out();
    fit_scroll_bar();
}

void SentenceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect in_sight = viewport()->rect().translated(0, verticalScrollBar()->value());
    painter.translate(-in_sight.topLeft());
    for (const Block& block : blocks_) {
        if (!block.area.intersects(in_sight)) continue;
        if (block.is_card) {
            const bool is_marked = !block.event.empty() && block.event == marked_event_;
            painter.setPen(is_marked ? QPen(legible(palette::selection), 1) : QPen(Qt::NoPen));
            painter.setBrush(palette().window());
            painter.drawRoundedRect(QRectF(block.area).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        }
        for (const Line& line : block.lines) {
            for (const Token& token : line.tokens) {
                if (!token.area.intersects(in_sight)) continue;
                paint_token(painter, token, &token != &line.tokens.back() && ends_chip((&token)[1]));
            }
        }
    }
}

void SentenceView::paint_token(QPainter& painter, const Token& token, bool joins_next) const {
    if (token.look == Look::slider) return paint_slider(painter, token);
    const bool is_hovered = token.target == hovered_ && is_control(token);
    const bool is_focused = hasFocus() && token.target == focused_ && token.target.command != Command::none;
    QColor ink = palette().text().color();
    if (token.look == Look::keyword) ink = legible(event_colour);
    if (token.look == Look::note || (token.look == Look::button && !is_hovered))
        ink = palette().placeholderText().color();
    if (token.look == Look::fault) ink = legible(palette::fault);
    if (token.look == Look::parameter)
        ink = current_theme() == Theme::light ? legible(parameter_colour).darker(130)
                                              : legible(parameter_colour);

    const QRectF plate = QRectF(token.area).adjusted(0, 2, 0, -2);
    const bool is_boxed = is_chip(token) || token.look == Look::button;
    if (is_chip(token) || ends_chip(token) || (is_boxed && (is_hovered || is_focused))) {
        // The two halves of a chip each run on under the other, and are cut off where they meet.
        painter.save();
        painter.setClipRect(token.area);
        painter.setPen(is_focused ? QPen(palette().link(), 1) : QPen(Qt::NoPen));
        painter.setBrush(is_hovered ? palette().mid() : palette().button());
        painter.drawRoundedRect(plate.adjusted(ends_chip(token) ? -8 : 0.5, 0.5, joins_next ? 8 : -0.5, -0.5),
                                4, 4);
        painter.restore();
    } else if (is_hovered || is_focused) {
        painter.setPen({is_focused ? palette().link() : palette().mid(), 1});
        painter.drawLine(plate.bottomLeft(), plate.bottomRight() + QPointF(is_control(token) ? 0 : space, 0));
    }

    QRect room = token.area.adjusted(padding_of(token), 0, -padding_of(token), 0);
    if (token.swatch.isValid()) {
        painter.setPen({token.swatch.darker(140), 1});
        painter.setBrush(token.swatch);
        painter.drawRoundedRect(
            QRectF(room.left(), plate.center().y() - swatch_side / 2.0, swatch_side, swatch_side), 2, 2);
        room.setLeft(room.left() + swatch_side + space);
    }
    if (!token.icon.isEmpty()) {
        const int side = fontMetrics().height() - 2;
        painter.setOpacity(token.look == Look::button && !is_hovered ? 0.55 : 1);
        themed_icon(token.icon)
            .paint(&painter, {room.left(), room.top() + (room.height() - side) / 2, side, side});
        painter.setOpacity(1);
        room.setLeft(room.left() + side + 2);
    }
    painter.setFont(font_of(token.look));
    painter.setPen(ink);
    painter.drawText(
        room, Qt::AlignVCenter | Qt::TextDontClip,
        QFontMetricsF(painter.font())
            .elidedText(token.text, token.look == Look::parameter ? Qt::ElideMiddle : Qt::ElideRight,
                        room.width() + 0.5));
}

void SentenceView::paint_slider(QPainter& painter, const Token& token) const {
    const Slider& slider = dragged_ && dragged_->target == token.target ? dragged_->slider : token.slider;
    const QRectF track = QRectF(token.area).adjusted(knob_radius, 0, -knob_radius, 0);
    const double span = slider.range.most - slider.range.least;
    const double share = span > 0 ? std::clamp((slider.value - slider.range.least) / span, 0.0, 1.0) : 0.5;
    const QPointF knob(track.left() + share * track.width(), track.center().y());
    painter.setPen({palette().mid(), 4, Qt::SolidLine, Qt::RoundCap});
    painter.drawLine(knob, QPointF(track.right(), knob.y()));
    painter.setPen({legible(parameter_colour), 4, Qt::SolidLine, Qt::RoundCap});
    painter.drawLine(QPointF(track.left(), knob.y()), knob);
    painter.setPen(hasFocus() && token.target == focused_ ? QPen(palette().link(), 2) : QPen(Qt::NoPen));
    painter.setBrush(palette().text());
    painter.drawEllipse(knob, knob_radius, knob_radius);
}

SentenceView::Hit SentenceView::hit_at(QPoint place) const {
    place.ry() += verticalScrollBar()->value();
    const auto block = std::ranges::lower_bound(blocks_, place.y(), {},
                                                [](const Block& each) { return each.area.bottom(); });
    if (block == blocks_.end() || !block->area.contains(place)) return {};
    for (const Line& line : block->lines) {
        for (const Token& token : line.tokens) {
            if (token.area.adjusted(0, 0, is_control(token) ? 0 : space, 0).contains(place))
                return {&*block, &token};
        }
    }
    return {&*block};
}

SentenceView::Hit SentenceView::find(const Target& target) const {
    if (target.command == Command::none) return {};
    for (const Block& block : blocks_) {
        for (const Line& line : block.lines) {
            const auto token = std::ranges::find(line.tokens, target, &Token::target);
            if (token != line.tokens.end()) return {&block, &*token};
        }
    }
    return {};
}

QRect SentenceView::shown_area(const QRect& area) const {
    return area.translated(0, -verticalScrollBar()->value());
}

void SentenceView::scroll_to(const QRect& area) {
    const int to_show_bottom = area.bottom() + margin - viewport()->height();
    verticalScrollBar()->setValue(
        std::min(std::max(verticalScrollBar()->value(), to_show_bottom), area.top()));
}

/// A hit beside the tokens of an event stands for the event.
void SentenceView::focus_on(const Hit& hit) {
    focused_ = hit.token ? hit.token->target : Target();
    if (hit.block && focused_.command == Command::none && !hit.block->event.empty())
        focused_ = hit.block->lines.front().tokens.front().target;
    if (hit.token) setAccessibleDescription(hit.token->tip + ' ' + hit.token->text);
    viewport()->update();
    if (hit.block) handlers_.select(std::string(hit.block->event));
}

void SentenceView::mousePressEvent(QMouseEvent* event) {
    if (dragged_) return;
    const Hit hit = hit_at(event->pos());
    const std::optional<Token> token = hit.token ? std::optional(*hit.token) : std::nullopt;
    focus_on(hit);
    if (event->button() == Qt::RightButton) {
        if (has_subject(focused_))
            handlers_.run({Command::show_menu, focused_.path}, QRect(event->pos(), QSize(1, 1)));
    } else if (event->button() == Qt::LeftButton && token && token->look == Look::slider) {
        dragged_ = token;
        drag_to(event->pos().x());
    } else if (event->button() == Qt::LeftButton && token && is_control(*token)) {
        handlers_.run(token->target, shown_area(token->area));
    }
}

void SentenceView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Token* token = hit_at(event->pos()).token;
    if (token && token->target.command == Command::select && token->target.path.list != Path::List::itself)
        handlers_.run({Command::replace_clause, token->target.path}, shown_area(token->area));
}

void SentenceView::mouseMoveEvent(QMouseEvent* event) {
    if (dragged_) return drag_to(event->pos().x());
    const Token* token = hit_at(event->pos()).token;
    const Target target = token && is_control(*token) ? token->target : Target();
    if (std::exchange(hovered_, target) == target) return;
    viewport()->setCursor(target.command == Command::none ? Qt::ArrowCursor : Qt::PointingHandCursor);
    viewport()->update();
}

void SentenceView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) end_drag(Drag::released);
}

void SentenceView::drag_to(int x) {
    Slider& slider = dragged_->slider;
    const QRect track = dragged_->area.adjusted(knob_radius, 0, -knob_radius, 0);
    const double share = static_cast<double>(x - track.left()) / std::max(track.width(), 1);
    const double value = stepped(slider, std::lerp(slider.range.least, slider.range.most, share));
    if (std::exchange(slider.value, value) != value)
        handlers_.slide(dragged_->target.path, value, Drag::moved);
    viewport()->update();
}

void SentenceView::end_drag(Drag how) {
    if (const std::optional<Token> token = std::exchange(dragged_, std::nullopt))
        handlers_.slide(token->target.path, token->slider.value, how);
    viewport()->update();
}

bool SentenceView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hovered_ = {};
        viewport()->update();
    }
    if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
    const auto& help = static_cast<QHelpEvent&>(*event);
    const Token* token = hit_at(help.pos()).token;
    QStringList lines;
    if (token && token->area.width() < width_of(*token)) lines << token->text;
    if (token && !token->tip.isEmpty()) lines << token->tip;
    QToolTip::showText(help.globalPos(), lines.empty() ? QString() : tooltip_text(lines.join('\n')), this);
    return true;
}

/// The keys that it uses are kept from the window's shortcuts, where Delete would delete an actor.
bool SentenceView::event(QEvent* event) {
    if (event->type() == QEvent::FontChange) text_widths_.clear();
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) viewport()->update();
    const bool is_press = event->type() == QEvent::KeyPress;
    if ((is_press || event->type() == QEvent::ShortcutOverride) &&
        handle_key(static_cast<QKeyEvent&>(*event), is_press)) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

/// Returns whether the key is its own. It does nothing unless it `acts`.
bool SentenceView::handle_key(const QKeyEvent& key, bool acts) {
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) return false;
    const Token* found = find(focused_).token;
    const std::optional<Token> token = found ? std::optional(*found) : std::nullopt;
    const auto run = [&](Command command) {
        if (acts && token && has_subject(focused_))
            handlers_.run({command, focused_.path}, shown_area(token->area));
        return true;
    };
    switch (key.key()) {
        case Qt::Key_Escape:
            if (!dragged_) return false;
            if (acts) end_drag(Drag::cancelled);
            return true;
        case Qt::Key_Tab:
        case Qt::Key_Backtab:
            return acts && step_focus(key.key() == Qt::Key_Tab ? 1 : -1);
        case Qt::Key_Up:
        case Qt::Key_Down:
            if (acts) step_block(key.key() == Qt::Key_Down ? 1 : -1);
            return true;
        case Qt::Key_Left:
        case Qt::Key_Right:
            if (!token || token->look != Look::slider) return false;
            if (acts) {
                const Slider& slider = token->slider;
                const double value =
                    stepped(slider, slider.value + (key.key() == Qt::Key_Right ? 1 : -1) * slider.step);
                for (const Drag drag : {Drag::moved, Drag::released})
                    handlers_.slide(token->target.path, value, drag);
            }
            return true;
        case Qt::Key_Return:
        case Qt::Key_Enter:
            if (!token || !is_control(*token)) return run(Command::show_menu);
            if (acts) handlers_.run(token->target, shown_area(token->area));
            return true;
        case Qt::Key_Menu:
            return run(Command::show_menu);
        case Qt::Key_Delete:
        case Qt::Key_Backspace:
            return run(Command::delete_it);
        default:
            return false;
    }
}

/// Returns false at either end, where the focus leaves the view.
bool SentenceView::step_focus(int step) {
    std::vector<Hit> stops;
    std::ptrdiff_t now = -1;
    for (const Block& block : blocks_) {
        for (const Line& line : block.lines) {
            for (const Token& token : line.tokens) {
                const bool is_focused = token.target == focused_ && focused_.command != Command::none;
                const bool repeats = !stops.empty() && stops.back().token->target == token.target;
                if (is_focused ? now >= 0 : !is_control(token) || repeats) continue;
                if (is_focused) now = std::ssize(stops);
                stops.push_back({&block, &token});
            }
        }
    }
    const std::ptrdiff_t next = now < 0 && step < 0 ? std::ssize(stops) - 1 : now + step;
    if (next < 0 || next >= std::ssize(stops)) {
        focused_ = {};
        return false;
    }
    scroll_to(stops[next].token->area);
    focus_on(stops[next]);
    return true;
}

void SentenceView::step_block(int step) {
    const Block* now = find(focused_).block;
    for (std::ptrdiff_t next = now ? now - blocks_.data() + step : 0; next >= 0 && next < std::ssize(blocks_);
         next += step) {
        for (const Line& line : blocks_[next].lines) {
            const auto token = std::ranges::find_if(line.tokens, has_subject, &Token::target);
            const auto first =
                token == line.tokens.end() ? std::ranges::find_if(line.tokens, is_control) : token;
            if (first == line.tokens.end()) continue;
            scroll_to(blocks_[next].area);
            return focus_on({&blocks_[next], &*first});
        }
    }
}

}  // namespace nearmiss::editor
