#pragma once

#include <QCoreApplication>
#include <QListWidget>

#include "editor/extension/panel.h"

namespace nearmiss::editor {

/// The result with its criteria, the findings, what was asked beside what was measured, what was not done,
/// and what was assumed.
class ChecksPanel : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(ChecksPanel)

public:
    static auto traits() { return PanelFactory::Traits{tr("Checks"), PanelFactory::Place::lower_right, 0}; }

    explicit ChecksPanel(Session& session);

private:
    void fill();
    void add_result();
    void add_findings();
    void add_checks(std::span<const Account* const> accounts);
    void add_notes(const QString& heading, const QString& icon, std::span<const Account* const> accounts,
                   std::vector<std::string> Account::* notes);
    void add_origin(const QString& heading, const Account& account);
    void add_heading(const QString& text);
    QListWidgetItem* add_line(const QString& icon, const QString& text);
    void link(QListWidgetItem& item, const std::string& actor, int frame);
    void go_to(const QListWidgetItem* item);

    Session& session_;
};

}  // namespace nearmiss::editor
