#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/session/worker.h"

namespace nearmiss::editor {

/// What the worker is doing, how far it is, and a way to cancel it. Hidden while the worker is idle.
class WorkIndicator : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WorkIndicator)

public:
    explicit WorkIndicator(Worker& worker);
};

}  // namespace nearmiss::editor
