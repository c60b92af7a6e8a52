#include "editor/widgets/timeline.h"

#include <QComboBox>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/track_view.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {

Timeline::Timeline(Session& session, QMenu& menu) : session_(session) {
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    add_transport(menu, *bar);
    add_clock(*bar);
    bar->addWidget(stretching_gap());
    add_jumps(menu, *bar);
    add_pace(menu, *bar);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(new TrackView(session));
}

void Timeline::add_transport(QMenu& menu, QToolBar& bar) {
    Playback& playback = session_.playback();
    add_action(menu, {"start", tr("Go to Start"), "start", {Qt::Key_Home}}, [&] { playback.seek(0); });
    add_action(menu, {"back", tr("Previous Frame"), "back", {Qt::Key_Left}}, [this] { step(-1); });
    QAction* play = add_action(menu, {"play", tr("Play or Pause"), "play", {Qt::Key_Space}},
                               [&] { playback.playing() ? playback.pause() : playback.play(); });
    add_action(menu, {"forward", tr("Next Frame"), "forward", {Qt::Key_Right}}, [this] { step(1); });
    add_action(menu, {"end", tr("Go to End"), "end", {Qt::Key_End}},
               [&] { playback.seek(playback.last_frame()); });
    bar.addActions(menu.actions());
    connect(&playback, &Playback::playing_changed, play,
            [play, &playback] { play->setIcon(themed_icon(playback.playing() ? "pause" : "play")); });
}

void Timeline::add_jumps(QMenu& menu, QToolBar& bar) {
    menu.addSeparator();
    add_action(menu, {"second_back", tr("Back One Second"), {}, {Qt::SHIFT | Qt::Key_Left}},
               [this] { step(-frames_per_second); });
    add_action(menu, {"second_forward", tr("Forward One Second"), {}, {Qt::SHIFT | Qt::Key_Right}},
               [this] { step(frames_per_second); });
    add_action(menu, {"next_event", tr("Next Finding or Note"), {}, {Qt::Key_N}}, [this] { go_to_event(1); });
    add_action(menu, {"previous_event", tr("Previous Finding or Note"), {}, {Qt::SHIFT | Qt::Key_N}},
               [this] { go_to_event(-1); });
    QAction* critical = add_action(menu,
                                   {"critical",
                                    tr("Most Critical Moment"),
                                    "warning",
                                    {Qt::Key_C},
                                    tr("Go to the selected actor's contact, or its least TTC or PET")},
                                   [this] { go_to_most_critical(); });
    bar.addAction(critical);
    static_cast<QToolButton*>(bar.widgetForAction(critical))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void Timeline::add_clock(QToolBar& bar) {
    QLabel* clock = plain_label();
    clock->setObjectName("clock");
    clock->setIndent(10);
    bar.addWidget(clock);
    const auto show_time = [clock, &playback = session_.playback()] {
        clock->setText(tr("%1 of %2   ·   frame %3")
                           .arg(time_text(playback.frame()), time_text(playback.last_frame()),
                                QString::number(playback.frame())));
    };
    connect(&session_.playback(), &Playback::frame_changed, clock, show_time);
    connect(&session_.document(), &Document::changed, clock, show_time);
    show_time();
}

void Timeline::add_pace(QMenu& menu, QToolBar& bar) {
    menu.addSeparator();
    Playback& playback = session_.playback();
    const auto toggle_loop = [&playback] {
        const Playback::Range all{0, frame_nearest(max_seconds)};
        playback.set_loop(playback.loop() ? std::nullopt : std::optional(all));
    };
    QAction* loop = add_action(
        menu, {"loop", tr("Loop"), "loop", {Qt::Key_L}, tr("Loop. Shift+drag on the timeline loops a part")},
        toggle_loop);
    loop->setCheckable(true);
    connect(&playback, &Playback::loop_changed, loop,
            [loop, &playback] { loop->setChecked(playback.loop().has_value()); });
    bar.addAction(loop);

    auto* pace = new QComboBox;
    pace->setObjectName("pace");
    pace->setToolTip(tr("Playback speed"));
    pace->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        pace->addItem(tr("%1×").arg(QLocale().toString(speed)), speed);
    pace->setCurrentIndex(pace->findData(1.0));
    connect(pace, &QComboBox::currentIndexChanged, this,
            [this, pace] { session_.playback().set_speed(pace->currentData().toDouble()); });
    bar.addWidget(pace);
}

void Timeline::step(int frames) {
    session_.playback().seek(session_.playback().frame() + frames);
}

void Timeline::go_to_event(int step) {
    struct Event {
        int frame = 0;
        std::string actor;
        QString text;
    };
    std::vector<Event> events;
    for (const Finding& finding : session_.snapshot().findings)
        events.push_back({finding.frame, finding.actor, text_of(finding)});
    for (const Note& note : session_.scenario().notes)
        events.push_back({note.frame, note.actor, text_of(note)});
    if (events.empty()) return Q_EMIT session_.announced(tr("There are no findings or notes."));
    // The nearest in that direction, going round at the ends.
    const Event next = std::ranges::min(events, {}, [&](const Event& event) {
        const int ahead = step * (event.frame - session_.playback().frame());
        return std::pair(ahead <= 0, ahead);
    });
    session_.reveal(next.actor, next.frame);
    Q_EMIT session_.announced(next.text);
}

void Timeline::go_to_most_critical() {
    const std::string actor = session_.selected() ? session_.selected_id() : std::string(ego_id);
    const Criticality criticality(session_.scenario(), session_.snapshot().rollout, actor);
    const auto metric = criticality.most_critical();
    if (!metric) return Q_EMIT session_.announced(tr("Select an actor that shares the scene with another."));
    const Reading& worst = *criticality.worst(*metric);
    session_.reveal(actor, worst.frame);
    Q_EMIT session_.announced(tr("%1 of %2 between %3 and %4")
                                  .arg(text_of(*metric), value_text(*metric, worst.value),
                                       QString::fromStdString(actor), QString::fromStdString(worst.other)));
}

}  // namespace nearmiss::editor
