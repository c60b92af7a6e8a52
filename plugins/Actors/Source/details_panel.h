#pragma once

#include <QCoreApplication>
#include <QScrollArea>
#include <functional>
#include <vector>

#include "editor/session/session.h"
#include "plugins/Actors/Source/placement.h"

class QComboBox;
class QFormLayout;
class QLabel;

namespace nearmiss::editor {

class NumberField;

/// The exact type, start and size of the selected actor.
class DetailsPanel : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(DetailsPanel)

public:
    explicit DetailsPanel(Session& session);

private:
    using Member = double& (*)(Actor&);
    struct Row {
        NumberField* field = nullptr;
        Member member = nullptr;
        double shown_per_unit = 1;
    };

    void add_row(const QString& title, const Row& row);
    void change(const QString& what, const std::function<void(Actor&)>& edit);
    void show_actor();

    Session& session_;
    Placer placer_;
    QFormLayout* form_;
    QLabel* name_;
    QComboBox* type_;
    std::vector<Row> rows_;
};

}  // namespace nearmiss::editor
