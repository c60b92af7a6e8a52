#include "plugins/Requests/Source/reading_view.h"

#include <QMenu>
#include <QScrollBar>

#include "editor/widgets/language.h"
#include "editor/widgets/wording.h"
#include "plugins/Requests/Source/phrase_menu.h"
#include "runtime/scenario/request/corrections.h"
#include "runtime/scenario/request/prompt_text.h"

namespace nearmiss::editor {
namespace {

constexpr auto phrase_scheme = "phrase";
constexpr auto accept_scheme = "accept";
constexpr int most_lines = 22;

/// None is red or amber, which mark doubts.
QColor tint_of(std::size_t part) {
    constexpr std::array<std::uint32_t, 6> hues{0x62a8f0, 0x8fdc72, 0xb392f5, 0x4fc8c4, 0xff6ad5, 0xc9a577};
    constexpr double opacity = 0.3;
    return colour_of({hues[part % hues.size()], opacity});
}

QTextCharFormat format_of(Usage usage, std::optional<std::size_t> part, const QPalette& colours) {
    QTextCharFormat format;
    format.setForeground(usage == Usage::passed_over ? colours.placeholderText() : colours.text());
    if (part && usage != Usage::passed_over) format.setBackground(tint_of(*part));
    if (usage == Usage::used && !part) format.setBackground(colours.button());
    if (usage == Usage::doubtful || usage == Usage::not_understood) {
        const QColor colour = legible(usage == Usage::doubtful ? palette::selection : palette::fault);
        format.setForeground(colour);
        format.setFontWeight(QFont::Bold);
        format.setUnderlineStyle(usage == Usage::doubtful ? QTextCharFormat::DotLine
                                                          : QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colour);
    }
    return format;
}

void make_link(QTextCharFormat& format, const char* scheme, std::size_t index) {
    format.setAnchor(true);
    format.setAnchorHref(QString("%1:%2").arg(scheme).arg(index));
}

/// The party's number follows its words, for those who cannot tell the tints apart.
void add_number(QTextCursor& cursor, std::size_t part, const QPalette& colours) {
    QTextCharFormat format = format_of(Usage::used, part, colours);
    format.setVerticalAlignment(QTextCharFormat::AlignSuperScript);
    cursor.insertText(QString::number(part + 1), format);
}

void add_legend(QTextCursor& cursor, const Request& request, const QPalette& colours) {
    const auto add_gap = [&] { cursor.insertText("  ", {}); };
    for (std::size_t part = 0; part < request.parts.size(); ++part) {
        cursor.insertText(party_name(request, part), format_of(Usage::used, part, colours));
        add_number(cursor, part, colours);
        add_gap();
    }
    for (const Usage usage : {Usage::used, Usage::passed_over, Usage::doubtful, Usage::not_understood}) {
        const auto is_such = [&](const Quote& quote) {
            return quote.usage == usage && (usage != Usage::used || !quote.part);
        };
        if (std::ranges::none_of(request.quotes, is_such)) continue;
        QString name = usage == Usage::used ? ReadingView::tr("scene") : translated(name_of(usage));
        cursor.insertText(name.replace(' ', QChar::Nbsp), format_of(usage, {}, colours));
        add_gap();
    }
}

void add_phrases(QTextCursor& cursor, const Request& request, const QPalette& colours) {
    const std::vector<Quote>& quotes = request.quotes;
    for (std::size_t index = 0; index < quotes.size(); ++index) {
        const Quote& quote = quotes[index];
        const std::size_t end = quote.words.find_last_not_of(" \t\r\n") + 1;
        QTextCharFormat format = format_of(quote.usage, quote.part, colours);
        if (!bare_words_of(quote).empty()) {
            make_link(format, phrase_scheme, index);
            format.setToolTip(tooltip_text(meaning_of(request, quote)));
        }
        cursor.insertText(QString::fromStdString(quote.words.substr(0, end)), format);
        if (quote.part && (index + 1 == quotes.size() || quotes[index + 1].part != quote.part))
            add_number(cursor, *quote.part, colours);
        cursor.insertText(QString::fromStdString(quote.words.substr(end)), {});
    }
}

void add_doubts(QTextCursor& cursor, std::span<const std::string> doubts, const QPalette& colours) {
    QTextCharFormat doubt, link;
    doubt.setForeground(legible(palette::selection));
    link.setForeground(colours.link());
    link.setToolTip(
        tooltip_text(ReadingView::tr("The scenario is right all the same, so its result may be a pass")));
    for (std::size_t index = 0; index < doubts.size(); ++index) {
        cursor.insertText(translated(doubts[index]) + ' ', doubt);
        make_link(link, accept_scheme, index);
        cursor.insertText(ReadingView::tr("Accept"), link);
        cursor.insertText("\n", {});
    }
}

}  // namespace

ReadingView::ReadingView(Session& session) : session_(session) {
    setObjectName("reading");
    setAccessibleName(tr("The text, as it was read"));
    setOpenLinks(false);
    setFrameShape(NoFrame);
    // A click leaves the keys with the viewport.
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QTextBrowser::anchorClicked, this, &ReadingView::follow_link);
    // Queued, because a link of the text may have caused the change.
    connect(&session.document(), &Document::changed, this, &ReadingView::show_reading, Qt::QueuedConnection);
    connect(&session, &Session::theme_changed, this, &ReadingView::show_reading, Qt::QueuedConnection);
    show_reading();
}

void ReadingView::show_reading() {
    const Scenario& scenario = session_.scenario();
    const Request request = scenario.request.value_or(Request());
    std::vector<std::string> doubts;
    std::ranges::copy_if(scenario.account.not_done, std::back_inserter(doubts), says_not_understood);
    const Shown look{request.quotes, request.parts, doubts, current_theme()};
    if (shown_ == look) return;
    const bool is_same_text = shown_ && shown_->quotes.size() == request.quotes.size();
    const int scrolled = is_same_text ? verticalScrollBar()->value() : 0;
    shown_ = look;
    clear();
    if (!request.quotes.empty()) {
        QTextCursor cursor(document());
        cursor.beginEditBlock();
        add_doubts(cursor, doubts, palette());
        add_legend(cursor, request, palette());
        QTextBlockFormat apart;
        apart.setTopMargin(fontMetrics().height() / 2.0);
        cursor.insertBlock(apart, {});
        add_phrases(cursor, request, palette());
        cursor.endEditBlock();
    }
    fit_height();
    verticalScrollBar()->setValue(scrolled);
}

void ReadingView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fit_height();
}

void ReadingView::fit_height() {
    const int needed = document()->isEmpty() ? 0 : qCeil(document()->size().height());
    setFixedHeight(std::min(needed, most_lines * fontMetrics().lineSpacing()));
}

void ReadingView::follow_link(const QUrl& link) {
    const std::size_t index = link.path().toULongLong();
    const Scenario& scenario = session_.scenario();
    // A second correction would be made to the request from before the first.
    if (session_.worker().busy())
        return Q_EMIT session_.announced(tr("Wait for the work in hand, or cancel it."));
    if (link.scheme() == accept_scheme) {
        session_.annotate(tr("Accept"), [line = shown_->doubts.at(index)](Scenario& accepted) {
            accept_doubt(accepted, line);
        });
        return;
    }
    if (!scenario.request || index >= scenario.request->quotes.size()) return;
    QMenu* menu =
        phrase_menu(*scenario.request, index, [this](const auto& correction) { correct(correction); }, *this);
    connect(&session_.document(), &Document::changed, menu, &QMenu::close);
    const bool is_clicked = viewport()->rect().contains(viewport()->mapFromGlobal(QCursor::pos()));
    menu->popup(is_clicked ? QCursor::pos() : viewport()->mapToGlobal(cursorRect().bottomLeft()));
}

void ReadingView::correct(const std::function<void(Request&)>& correction) {
    const Request before = *session_.scenario().request;
    Request request = before;
    try {
        correction(request);
    } catch (const Error& error) {
        return Q_EMIT session_.failed(tr("Correcting failed"), translated(error.what()));
    }
    if (request != before)
        return session_.generate({.rollout = session_.options_for_edits(), .fields = request});
    // It asks for the same as before, so the motion stays.
    session_.annotate(tr("Correct the Reading"), [&](Scenario& scenario) {
        scenario.request = request;
        forget_settled_doubts(before, scenario);
    });
}

}  // namespace nearmiss::editor
