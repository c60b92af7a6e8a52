#pragma once

#include <QCoreApplication>
#include <QScrollArea>

#include "editor/extension/view.h"
#include "runtime/evidence/review_queue.h"
#include "runtime/extension/campaign.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace nearmiss::editor {

class PathField;

/// Runs a campaign while the user works on, and lists what failed or changed.
class CampaignView : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(CampaignView)

public:
    static ViewFactory::Traits traits();

    explicit CampaignView(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* make_form();
    QLayout* make_buttons();
    /// Nothing if a field is missing, which is then named and given the keyboard.
    std::optional<CampaignOrder> order();
    void run();
    void show_state();
    /// Those that are in the results' folder, if any.
    void read_results();
    void show_results(const ReviewQueue& results);
    void review(const std::filesystem::path& first);

    Session& session_;
    PathField* scenarios_;
    QComboBox* suite_;
    QCheckBox* ranges_;
    QComboBox* driver_;
    QLineEdit* command_;
    QSpinBox* repeats_;
    PathField* folder_;
    PathField* against_;
    QPushButton* run_ = nullptr;
    QList<QPushButton*> result_buttons_;
    QLabel* status_;  ///< Why there are no new results.
    QLabel* totals_;
    QTreeWidget* cases_;
    std::filesystem::path shown_;  ///< The folder whose results are listed.
    Worker reader_;
    Worker runner_;
};

}  // namespace nearmiss::editor
