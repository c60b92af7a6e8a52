#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/session/session.h"
#include "runtime/app/directing.h"
#include "runtime/extension/behaviour_source.h"

namespace nearmiss::editor {

/// Gives actors the behaviours that the bank offers. The models run on the worker.
class Offering {
    Q_DECLARE_TR_FUNCTIONS(Offering)

public:
    /// One undo step, with a warning if it does not fit.
    static void give(Session& session, const DirectionTarget& target, const std::string& key,
                     std::uint64_t seed);

    /// Simulates up to four alternatives, and lets the user pick one in a dialog over `parent`.
    static void pick_alternative(Session& session, const DirectionTarget& target, QWidget& parent);

private:
    static void apply(Session& session, const DirectionTarget& target, const Offer& offer);
};

}  // namespace nearmiss::editor
