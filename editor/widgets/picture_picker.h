#pragma once

#include <QDialog>

#include "editor/document/snapshot.h"

class QListWidget;

namespace nearmiss::editor {

/// A dialog of thumbnails of scenarios, of which a click takes one.
class PicturePicker : public QDialog {
protected:
    /// It has `count` empty places, which say `waiting`.
    PicturePicker(const QString& advice, int count, const QString& waiting, QWidget& parent);

    int count() const;
    /// Shows the part `extent` at `frame`, with the way that the actor `lead` goes from there.
    void show_picture(int index, const Snapshot& snapshot, const Extent& extent, std::string_view lead,
                      int frame, const QString& text);

private:
    virtual void take(int index) = 0;

    QListWidget* pictures_;
};

}  // namespace nearmiss::editor
