#pragma once

#include <QCoreApplication>

#include "editor/session/session.h"
#include "editor/widgets/picture_picker.h"
#include "plugins/Search/Source/search/searcher.h"

namespace nearmiss::editor {

/// Shows a search's best results as they come. Closing it cancels the search.
class FindGallery : public PicturePicker {
    Q_DECLARE_TR_FUNCTIONS(FindGallery)

public:
    FindGallery(Session& session, const std::string& goal, QWidget& parent);
    ~FindGallery() override;

    struct Shown {
        search::Find find;
        SnapshotPtr snapshot;
    };

private:
    void show_finds(std::vector<Shown> finds);
    void take(int index) override;

    Session& session_;
    std::vector<Shown> shown_;
};

}  // namespace nearmiss::editor
