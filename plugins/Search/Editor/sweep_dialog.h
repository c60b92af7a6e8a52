#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "editor/session/session.h"
#include "plugins/Search/Source/sweep/sweeper.h"

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableWidget;

namespace nearmiss::editor {

/// Sets up a sweep of the open scenario, and shows its table and heat map. Closing it cancels the sweep.
class SweepDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SweepDialog)

public:
    SweepDialog(Session& session, QWidget& parent);
    ~SweepDialog() override;

private:
    struct Field {
        std::string name;  ///< As `--vary` takes it.
        bool is_number = true;
        QLineEdit* edit = nullptr;
    };

    void add_field(QFormLayout& form, const Adjustable& parameter);
    void run();
    void show_rows(const std::string& heat_map);
    void open_row(int index);
    void save();

    Session& session_;
    std::vector<Field> fields_;
    QCheckBox* boundary_;
    QLabel* status_;
    QLabel* map_;
    QTableWidget* table_;
    QPushButton* save_;
    std::shared_ptr<const search::Sweeper> sweeper_;
    std::vector<search::Row> rows_;
};

}  // namespace nearmiss::editor
