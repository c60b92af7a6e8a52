#include "editor/widgets/variant_picker.h"

namespace nearmiss::editor {

VariantPicker::VariantPicker(Session& session, SceneOrder order, QWidget& parent)
    : PicturePicker(tr("Click the one to work on."), 6, tr("Generating…"), parent),
      session_(session),
      order_(std::move(order)) {
    setWindowTitle(tr("Variants"));
    connect(&session, &Session::failed, this, &QDialog::reject);
    generate_next();
}

VariantPicker::~VariantPicker() {
    session_.worker().cancel();
}

void VariantPicker::generate_next() {
    SceneOrder next = order_;
    next.rollout.seed += variants_.size();
    session_.propose(next, [this](const SnapshotPtr& variant) {
        show_variant(variant);
        if (std::ssize(variants_) < count()) generate_next();
    });
}

void VariantPicker::show_variant(const SnapshotPtr& variant) {
    const auto& checks = variant->scenario.account.checks;
    const bool as_asked = std::ranges::all_of(checks, &Check::met);
    QString text = tr("Seed %1, actors: %2")
                       .arg(order_.rollout.seed + variants_.size())
                       .arg(variant->scenario.actors.size());
    if (!as_asked) text = tr("%1, not all as asked").arg(text);
    show_picture(static_cast<int>(variants_.size()), *variant,
                 action_extent(variant->scenario, variant->rollout), ego_id, 0, text);
    variants_.push_back(variant);
}

void VariantPicker::take(int index) {
    session_.worker().cancel();
    session_.adopt(variants_[index]);
}

}  // namespace nearmiss::editor
