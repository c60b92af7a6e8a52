#include "editor/window/plugin_browser.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QSettings>
#include <QTreeWidget>
#include <QVBoxLayout>
#include <map>

#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {
namespace {

constexpr auto settings_group = "plugins";

enum Column { name_column, state_column, needs_column, description_column, column_count };

QString key_of(const QString& plugin) {
    return QString(settings_group) + "/" + plugin;
}

QString state_text(PluginState state) {
    switch (state) {
        case PluginState::ready:
            return PluginBrowser::tr("Loads on first use");
        case PluginState::running:
            return PluginBrowser::tr("Running");
        case PluginState::off:
            return PluginBrowser::tr("Off");
        case PluginState::failed:
            break;
    }
    return PluginBrowser::tr("Failed");
}

}  // namespace

HostOptions chosen_plugins() {
    HostOptions options{.editor_modules = true};
    QSettings settings;
    settings.beginGroup(settings_group);
    for (const QString& name : settings.childKeys()) {
        (settings.value(name).toBool() ? options.enable : options.disable).insert(name.toStdString());
    }
    return options;
}

PluginBrowser::PluginBrowser(const PluginHost& host, QWidget& window)
    : QDialog(&window), tree_(new QTreeWidget) {
    setWindowTitle(tr("Plugins"));
    resize(window.size().boundedTo({1100, 520}));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    tree_->setHeaderLabels({tr("Plugin"), tr("State"), tr("Needs"), tr("Description")});
    fill(host);

    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(tree_);
    column->addWidget(plain_label(tr("Turning a plugin on or off takes effect at the next start.")));
    column->addWidget(buttons);

    connect(search, &QLineEdit::textChanged, this, &PluginBrowser::show_matches);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(tree_, &QTreeWidget::itemChanged, this, [](const QTreeWidgetItem* item) {
        QSettings().setValue(key_of(item->text(name_column)), item->checkState(name_column) == Qt::Checked);
    });
}

void PluginBrowser::fill(const PluginHost& host) {
    std::map<std::string, QTreeWidgetItem*> categories;
    for (const Plugin& plugin : host.plugins()) {
        const PluginDescriptor& about = plugin.descriptor;
        QTreeWidgetItem*& category = categories[about.category];
        if (!category) category = new QTreeWidgetItem(tree_, {translated(about.category)});
        QStringList needs;
        for (const std::string& need : about.needs) needs << QString::fromStdString(need);
        const QString name = QString::fromStdString(about.name);
        const QString text = translated(plugin.reason.empty() ? about.description : plugin.reason);
        auto* item = new QTreeWidgetItem(category, {name, state_text(plugin.state), needs.join(", "), text});
        item->setToolTip(description_column, tooltip_text(text));
        item->setToolTip(
            name_column,
            tooltip_text(
                tr("Version %1, in %2").arg(QString::fromStdString(about.version), text_of(plugin.folder))));
        if (plugin.state == PluginState::failed) item->setIcon(state_column, themed_icon("fault"));
        const bool on = QSettings().value(key_of(name), about.enabled_by_default).toBool();
        item->setCheckState(name_column, on ? Qt::Checked : Qt::Unchecked);
    }
    tree_->sortItems(name_column, Qt::AscendingOrder);
    tree_->expandAll();
    for (int column = 0; column < description_column; ++column) {
        tree_->resizeColumnToContents(column);
        tree_->setColumnWidth(column, tree_->columnWidth(column) + fontMetrics().height());
    }
}

void PluginBrowser::show_matches(const QString& words) {
    for (int i = 0; i < tree_->topLevelItemCount(); ++i) {
        QTreeWidgetItem* category = tree_->topLevelItem(i);
        bool any = false;
        for (int j = 0; j < category->childCount(); ++j) {
            QTreeWidgetItem* item = category->child(j);
            QStringList texts{category->text(name_column)};
            for (int column = 0; column < column_count; ++column) texts << item->text(column);
            const bool matches = texts.join(' ').contains(words.trimmed(), Qt::CaseInsensitive);
            item->setHidden(!matches);
            any = any || matches;
        }
        category->setHidden(!any);
    }
}

}  // namespace nearmiss::editor
