#include "plugins/Places/Source/editor/underlay_tool.h"

#include <QFileDialog>
#include <QSettings>
#include <QToolBar>

#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {

constexpr double degree = pi / 180;

ToolFactory::Traits UnderlayTool::traits() {
    return {tr("Underlay"),          tr("Show an aerial picture or a sketch to trace over"),
            themed_icon("underlay"), Qt::Key_U,
            Qt::CrossCursor,         80};
}

QString UnderlayTool::hint() const {
    if (!underlay_->follow(session_.scenario()))
        return tr("Load a GeoTIFF, a picture with a world file, or any picture or sketch.");
    return tr("Click two points and type their true distance to scale the picture. Drag it to move it.");
}

void UnderlayTool::fill_options(QToolBar& bar) {
    add_action(bar, {"load_underlay", tr("Load…"), "open", {}, tr("Load a picture to trace over")},
               [this, &bar] { choose_picture(*bar.window()); });
    const auto add_field = [&](NumberField* field, const QString& title,
                               const std::function<void(double)>& use) {
        field->setAccessibleName(title);
        bar.addWidget(plain_label(' ' + title + ' '));
        bar.addWidget(field);
        QObject::connect(field, &QDoubleSpinBox::valueChanged, &bar, use);
        return field;
    };
    distance_ = add_field(new NumberField("underlay_distance", 0.01, 99'999, 2, tr("m")), tr("Distance"),
                          [this](double metres) { scale_to(metres); });
    turn_ =
        add_field(new NumberField("underlay_turn", -360, 360, 1, "°"), tr("Turn"), [this](double degrees) {
            Placement placement = underlay_->placement();
            placement.centre.heading = degrees * degree;
            place_underlay(session_, tr("Turn Underlay"), placement);
        });
    opacity_ =
        add_field(new NumberField("underlay_opacity", 5, 100, 0, "%"), tr("Opacity"), [this](double percent) {
            Placement placement = underlay_->placement();
            placement.opacity = percent / 100;
            place_underlay(session_, tr("Fade Underlay"), placement);
        });
    opacity_->setSingleStep(10);
    remove_ = add_action(
        bar, {"remove_underlay", tr("Remove"), "delete", {Qt::Key_Delete}, tr("Remove the underlay")},
        [this] { remove_underlay(session_); });
    QObject::connect(&session_.document(), &Document::changed, &bar, [this] {
        measure_.clear();
        show_options();
    });
    show_options();
}

bool UnderlayTool::press(const Pointer& pointer) {
    grabbed_ = pointer.position;
    return underlay_->follow(session_.scenario()) && underlay_->covers(pointer.position);
}

void UnderlayTool::drag(const Pointer& pointer) {
    Placement moved = underlay_->placement();
    moved.centre.position = moved.centre.position + (pointer.position - grabbed_);
    underlay_->dragged = moved;
}

void UnderlayTool::release(const Pointer& pointer) {
    if (const auto moved = std::exchange(underlay_->dragged, std::nullopt))
        return place_underlay(session_, tr("Move Underlay"), *moved);
    measure_.click(pointer.position);
    show_options();
    if (!measure_.is_set()) return;
    distance_->setFocus();
    distance_->selectAll();
}

void UnderlayTool::abandon() {
    underlay_->dragged.reset();
    if (!measure_.is_set()) measure_.clear();
}

void UnderlayTool::paint(Canvas& canvas) const {
    shown_ = canvas.view().extent();
    measure_.paint(canvas);
}

void UnderlayTool::choose_picture(QWidget& parent) {
    QFileDialog dialog(&parent, tr("Load Underlay"), QSettings().value("files/folder").toString());
    dialog.setNameFilters(
        {tr("Pictures") + " (*.tif *.tiff *.png *.jpg *.jpeg *.webp *.bmp *.gif)", tr("All files (*)")});
    dialog.setFileMode(QFileDialog::ExistingFile);
    if (dialog.exec() == QDialog::Accepted)
        load_underlay(session_, path_of(dialog.selectedFiles().front()),
                      shown_.empty() ? usual_view : shown_);
}

/// The first of the two points stays where it is.
void UnderlayTool::scale_to(double metres) {
    if (!measure_.is_set()) return;
    const double factor = metres / measure_.length();
    Placement placement = underlay_->placement();
    placement.centre.position = lerp(measure_.from(), placement.centre.position, factor);
    placement.metres_per_pixel *= factor;
    place_underlay(session_, tr("Scale Underlay"), placement);
}

void UnderlayTool::show_options() {
    const bool is_there = underlay_->follow(session_.scenario());
    distance_->setEnabled(measure_.is_set());
    distance_->show_value(measure_.is_set() ? measure_.length() : 0);
    turn_->setEnabled(is_there);
    turn_->show_value(underlay_->placement().centre.heading / degree);
    opacity_->setEnabled(is_there);
    opacity_->show_value(100 * underlay_->placement().opacity);
    remove_->setEnabled(is_there);
}

}  // namespace nearmiss::editor
