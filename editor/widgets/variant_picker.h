#pragma once

#include <QCoreApplication>
#include <vector>

#include "editor/session/session.h"
#include "editor/widgets/picture_picker.h"

namespace nearmiss::editor {

/// Generates a prompt with several seeds, one after the other, and shows each as a picture to choose.
class VariantPicker : public PicturePicker {
    Q_DECLARE_TR_FUNCTIONS(VariantPicker)

public:
    /// The seeds count up from that of `order`.
    VariantPicker(Session& session, SceneOrder order, QWidget& parent);
    ~VariantPicker() override;

private:
    void generate_next();
    void show_variant(const SnapshotPtr& variant);
    void take(int index) override;

    Session& session_;
    SceneOrder order_;
    std::vector<SnapshotPtr> variants_;
};

}  // namespace nearmiss::editor
