#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/extension/panel.h"
#include "plugins/Review/Source/review_keeper.h"
#include "runtime/evidence/review_queue.h"

class QLabel;

namespace nearmiss::editor {

class QueueFilter;
class QueueList;

/// The scenarios of a folder or a campaign, the most critical first, to be reviewed one after another.
class QueuePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(QueuePanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("Queue"), PanelFactory::Place::left, 30}; }

    explicit QueuePanel(Session& session);
    ~QueuePanel() override;

private:
    QLayout* add_actions();
    void follow_session();

    void open_folder(const std::filesystem::path& folder, const std::filesystem::path& first);
    /// Takes in what other programs have changed.
    void refresh();
    /// Calls `then` once the queue is that of `folder`.
    void read(const std::filesystem::path& folder, const std::function<void()>& then);
    void close_queue();
    void write_summary();

    QueueEntry* entry_of(const std::filesystem::path& file);
    std::optional<int> row_of(const std::filesystem::path& file) const;
    void step(int rows);
    void go_to(const std::filesystem::path& file);
    void simulate_and_open(const QueueEntry& entry);
    void show_empty_stage();
    void follow_document();
    void take_saved_review();

    void apply_filter();
    void show_rows();
    void show_position();

    Session& session_;
    QLabel* position_;
    QLabel* about_;
    QLabel* reason_;  ///< For the result of the entry that is shown.
    QueueFilter* filter_;
    QueueList* list_;
    QList<QAction*> queue_actions_;  ///< Those that need a queue.

    std::optional<ReviewQueue> queue_;
    std::vector<QueueEntry*> rows_;  ///< Those of `queue_` that pass the filter.
    std::filesystem::path current_;  ///< The file of the entry that is shown, or is being opened.
    bool is_opening_ = false;
    bool is_refreshing_ = false;
    ReviewKeeper keeper_;
    Worker reader_;
};

}  // namespace nearmiss::editor
