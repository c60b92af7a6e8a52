#pragma once

#include "editor/extension/panel.h"
#include "plugins/Story/Source/block_writer.h"
#include "plugins/Story/Source/event_commands.h"
#include "plugins/Story/Source/parameter_commands.h"
#include "plugins/Story/Source/sentence_view.h"

namespace nearmiss::editor {

/// The result, the story as sentences, and below them the parameters with their sliders.
class StoryPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StoryPanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("Story"), PanelFactory::Place::left, -10}; }

    explicit StoryPanel(Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    SentenceView* make_view(const QString& name, const QString& title);
    void lay_out();
    void bring_to_front();
    void start_on_new_scene();
    void follow_document();
    void show_selected_event();
    void refresh();
    void fit_parameters();
    void show_result();
    void run(const Target& target);
    void slide(const Path& path, double value, SentenceView::Drag drag);

    Session& session_;
    Display display_;
    SnapshotPtr followed_;  ///< The last that it was told of.
    bool is_stale_ = true;  ///< It is filled only while it is seen.
    QLabel* sign_;
    QLabel* status_;
    QLabel* reason_;
    QLineEdit* filter_;
    SentenceView* sentences_;
    SentenceView* parameters_;
    Chooser* chooser_;
    EventCommands event_commands_;
    ParameterCommands parameter_commands_;
};

}  // namespace nearmiss::editor
