#include "editor/widgets/picture_picker.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QVBoxLayout>

#include "editor/viewport/painter_canvas.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "runtime/render/drawing/draw_traffic.h"
#include "runtime/scenario/story/directions.h"

namespace nearmiss::editor {
namespace {

constexpr QSize picture_size{312, 234};

QPixmap blank_picture(double pixel_ratio) {
    QPixmap picture(picture_size * pixel_ratio);
    picture.setDevicePixelRatio(pixel_ratio);
    picture.fill(colour_of(palette::ground));
    return picture;
}

}  // namespace

PicturePicker::PicturePicker(const QString& advice, int count, const QString& waiting, QWidget& parent)
    : QDialog(&parent), pictures_(new QListWidget) {
    const int rows = count > 2 ? 2 : 1;
    const int columns = (count + rows - 1) / rows;
    const QSize cell = picture_size + QSize(12, 12 + 2 * fontMetrics().height());
    pictures_->setViewMode(QListView::IconMode);
    pictures_->setMovement(QListView::Static);
    pictures_->setIconSize(picture_size);
    pictures_->setGridSize(cell);
    pictures_->setMinimumSize(columns * cell.width() + 24, rows * cell.height() + 4);
    for (int i = 0; i < count; ++i) {
        auto* item = new QListWidgetItem(blank_picture(devicePixelRatioF()), waiting, pictures_);
        item->setFlags(Qt::NoItemFlags);
        item->setSizeHint(cell - QSize(4, 4));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plain_label(advice));
    column->addWidget(pictures_);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const auto chosen : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(pictures_, chosen, this, [this](const QModelIndex& index) {
            if (!index.flags().testFlag(Qt::ItemIsEnabled) || !isVisible()) return;
            take(index.row());
            accept();
        });
    }
}

int PicturePicker::count() const {
    return pictures_->count();
}

void PicturePicker::show_picture(int index, const Snapshot& snapshot, const Extent& extent,
                                 std::string_view lead, int frame, const QString& text) {
    QPixmap picture = blank_picture(devicePixelRatioF());
    QPainter painter(&picture);
    PainterCanvas canvas(painter, view_fitting(extent, {picture_size.width(), picture_size.height()}));
    snapshot.road->draw(canvas);
    for (const Figure& figure : figures_at(snapshot.scenario, snapshot.rollout, frame)) {
        if (figure.actor->id == lead)
            draw_trail(canvas, figure, frame, is_directed(snapshot.scenario.story, lead));
        draw_actor(canvas, *figure.actor, figure.state);
    }
    painter.end();
    QListWidgetItem* item = pictures_->item(index);
    item->setIcon(picture);
    item->setText(text);
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
}

}  // namespace nearmiss::editor
