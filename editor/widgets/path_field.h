#pragma once

#include <QCoreApplication>
#include <QLineEdit>
#include <filesystem>

namespace nearmiss::editor {

/// A path to type, with a button that browses for a folder. It is remembered under its object name.
class PathField : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(PathField)

public:
    PathField(const QString& name, const QString& placeholder);

    /// Adds a button that browses for a file.
    void offer_files(const QString& filter);
    /// Absolute, or empty. A leading "~" is the home folder.
    std::filesystem::path path() const;

private:
    void take(const QString& chosen);
};

}  // namespace nearmiss::editor
