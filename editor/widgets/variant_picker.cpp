#include "editor/widgets/variant_picker.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QVBoxLayout>

#include "editor/viewport/painter_canvas.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"

namespace nearmiss::editor {
namespace {

constexpr int columns = 3;
constexpr int rows = 2;
constexpr QSize picture_size{320, 240};

QPixmap blank_picture(double pixel_ratio) {
    QPixmap picture(picture_size * pixel_ratio);
    picture.setDevicePixelRatio(pixel_ratio);
    picture.fill(colour_of(palette::ground));
    return picture;
}

QPixmap picture_of(const Snapshot& snapshot, double pixel_ratio) {
    QPixmap picture = blank_picture(pixel_ratio);
    QPainter painter(&picture);
    const Extent action = action_extent(snapshot.scenario, snapshot.rollout);
    PainterCanvas canvas(painter, view_fitting(action, {picture_size.width(), picture_size.height()}));
    snapshot.road->draw(canvas);
    for (const Figure& figure : figures_at(snapshot.scenario, snapshot.rollout, 0)) {
        if (figure.actor->id == ego_id) draw_trail(canvas, figure, 0, false);
        draw_actor(canvas, *figure.actor, figure.state);
    }
    painter.end();
    return picture;
}

}  // namespace

VariantPicker::VariantPicker(Session& session, SceneOrder order, QWidget& parent)
    : QDialog(&parent), session_(session), order_(std::move(order)), pictures_(new QListWidget) {
    setWindowTitle(tr("Variants"));
    const QSize cell = picture_size + QSize(12, 12 + 2 * fontMetrics().height());
    pictures_->setViewMode(QListView::IconMode);
    pictures_->setMovement(QListView::Static);
    pictures_->setIconSize(picture_size);
    pictures_->setGridSize(cell);
    pictures_->setMinimumSize(columns * cell.width() + 24, rows * cell.height() + 4);
    for (int i = 0; i < columns * rows; ++i) {
        auto* item = new QListWidgetItem(blank_picture(devicePixelRatioF()), tr("Generating…"), pictures_);
        item->setFlags(Qt::NoItemFlags);
        item->setSizeHint(cell - QSize(4, 4));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plain_label(tr("Click the one to work on.")));
    column->addWidget(pictures_);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &Session::failed, this, &QDialog::reject);
    for (const auto chosen : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(pictures_, chosen, this, [this](const QModelIndex& index) { take(index.row()); });
    }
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
        if (std::ssize(variants_) < pictures_->count()) generate_next();
    });
}

void VariantPicker::show_variant(const SnapshotPtr& variant) {
    const auto& checks = variant->scenario.account.checks;
    const bool as_asked = std::ranges::all_of(checks, &Check::met);
    QString text = tr("Seed %1, actors: %2")
                       .arg(order_.rollout.seed + variants_.size())
                       .arg(variant->scenario.actors.size());
    if (!as_asked) text = tr("%1, not all as asked").arg(text);
    QListWidgetItem* item = pictures_->item(static_cast<int>(variants_.size()));
    item->setIcon(picture_of(*variant, devicePixelRatioF()));
    item->setText(text);
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    variants_.push_back(variant);
}

void VariantPicker::take(int index) {
    if (index >= std::ssize(variants_) || !isVisible()) return;
    session_.worker().cancel();
    session_.adopt(variants_[index]);
    accept();
}

}  // namespace nearmiss::editor
