#pragma once

#include <QCoreApplication>
#include <QScrollArea>
#include <functional>
#include <vector>

#include "editor/document/story_edits.h"
#include "editor/extension/panel.h"
#include "plugins/Actors/Source/placement.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace nearmiss::editor {

class NumberField;

/// The name and the exact type, start and size of the selected actor. A change applies to all that are
/// selected. Each number has a button that makes it a parameter.
class DetailsPanel : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(DetailsPanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("Details"), PanelFactory::Place::lower_right, 10}; }

    explicit DetailsPanel(Session& session);

private:
    using Member = double& (*)(Actor&);
    struct Row {
        NumberField* field = nullptr;
        Member member = nullptr;
        StartField in_story;
        story::Quantity quantity = story::Quantity::length;
        QToolButton* parameter = nullptr;
    };

    void add_identity();
    void add_row(const QString& title, Row row);
    void make_parameter(const Row& row);
    void show_parameter(const Row& row);
    void change(const QString& what, const std::function<void(Actor&)>& edit);
    void show_actor();

    Session& session_;
    Placer placer_;
    QFormLayout* form_;
    QLineEdit* name_;
    QPushButton* make_ego_;
    QComboBox* type_;
    NumberField* appears_;
    NumberField* mass_;
    std::vector<Row> rows_;
};

}  // namespace nearmiss::editor
