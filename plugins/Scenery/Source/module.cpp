#include "runtime/plugin/module.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QToolBar>

#include "editor/extension/tool.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/language.h"
#include "editor/widgets/theme.h"
#include "plugins/Scenery/Source/shaping.h"
#include "runtime/app/scenery/editing.h"
#include "runtime/lanes/roadside.h"
#include "runtime/render/drawing/draw_scenery.h"
#include "runtime/road/scenery_solids.h"

namespace nearmiss::editor {
namespace {

void draw_outline(Canvas& canvas, const SceneryObject& object, Pen pen) {
    const bool is_row = object.width > 0 && traits_of(object.kind).form == SceneryForm::round;
    if (!is_row) return canvas.polygon(outline_of(object).corners, palette::none, pen);
    for (const Vec2 centre : object.points)
        canvas.dot(centre, object.width / 2 * canvas.view().scale + pen.pixels, palette::none, pen);
}

/// Places, picks and shapes scenery. Its options are those of the picked object, and of the next new one.
class SceneryTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SceneryTool)

public:
    static auto traits() {
        return ToolFactory::Traits{
            tr("Scenery"),          tr("Place buildings, hedges, trees and other scenery"),
            themed_icon("scenery"), Qt::Key_Y,
            Qt::CrossCursor,        28};
    }

    explicit SceneryTool(Session& session) : session_(session) {}

    QString hint() const override {
        if (!picked())
            return tr(
                "Click to place scenery, or drag to draw it. A click on scenery picks it, unless Shift is "
                "held. Right-drag pans.");
        return tr("Drag %1 to move it, a dot to shape it, or the outer dot to turn it. Ctrl+click removes a "
                  "dot.")
            .arg(QString::fromStdString(picked_));
    }

    void fill_options(QToolBar& bar) override {
        kind_ = new QComboBox;
        kind_->setObjectName("scenery_kind");
        kind_->setAccessibleName(tr("Kind of scenery"));
        kind_->setFocusPolicy(Qt::TabFocus);
        for (int index = 0; const std::string_view name : names_of(SceneryKind{}))
            kind_->addItem(swatch_of(nearmiss::colour_of(static_cast<SceneryKind>(index++))),
                           translated(name));
        QObject::connect(kind_, &QComboBox::activated, &bar, [this](int index) {
            next_ = usual_scenery(static_cast<SceneryKind>(index), {});
            pick({});
        });
        bar.addWidget(kind_);
        height_ = add_size(bar, "scenery_height", tr("Height"), &SceneryObject::height);
        width_ = add_size(bar, "scenery_width", tr("Width"), &SceneryObject::width);
        delete_ = add_action(bar,
                             {"delete_scenery",
                              tr("Delete"),
                              "delete",
                              {Qt::Key_Delete, Qt::Key_Backspace},
                              tr("Delete the picked scenery")},
                             [this] {
                                 session_.edit(tr("Delete Scenery"), [this](Scenario& scenario) {
                                     std::erase_if(scenario.road.scenery, [this](const SceneryObject& each) {
                                         return each.id == picked_;
                                     });
                                 });
                             });
        QObject::connect(&session_.document(), &Document::changed, &bar, [this] { pick(picked_); });
        QObject::connect(&session_, &Session::scene_changed, &bar, [this] { pick({}); });
        pick({});
    }

    void activate() override { session_.warm_up_traffic(); }

    void hover(const Pointer& pointer) override {
        const bool is_busy = handle_at(pointer).has_value();
        const SceneryObject* under = is_busy ? nullptr : object_at(pointer);
        aimed_ = under ? under->id : "";
        shown_.reset();
        if (!is_busy && !under)
            shown_ = drawn(next_, {&pointer.position, 1}, road_beside(pointer.position), 0);
    }

    bool press(const Pointer& pointer) override {
        abandon();
        gesture_ = {.handle = handle_at(pointer), .stroke = {pointer.position}};
        const SceneryObject* object = gesture_->handle ? picked() : object_at(pointer);
        if (object) gesture_->object = *object;
        pick(object ? object->id : "");
        if (!object) shown_ = drawn(next_, gesture_->stroke, road_beside(pointer.position), 0);
        return true;
    }

    void drag(const Pointer& pointer) override {
        if (!gesture_ || !pointer.dragged) return;
        auto& [object, handle, stroke] = *gesture_;
        stroke.push_back(pointer.position);
        shown_ = handle   ? dragged(*object, *handle, pointer.position)
                 : object ? moved(*object, {pointer.position - stroke.front()})
                          : drawn(next_, stroke, road_beside(stroke.front()), pointer.reach());
    }

    void release(const Pointer& pointer) override {
        const auto gesture = std::exchange(gesture_, std::nullopt);
        auto result = std::exchange(shown_, std::nullopt);
        if (!gesture) return;
        if (!result && gesture->handle && gesture->handle->kind == Handle::Kind::point &&
            pointer.modifiers.testFlag(Qt::ControlModifier))
            result = without_point(*gesture->object, gesture->handle->index);
        if (result) put(gesture->object ? tr("Change Scenery") : tr("Add Scenery"), *result);
    }

    void abandon() override {
        gesture_.reset();
        shown_.reset();
        aimed_.clear();
    }

    void paint(Canvas& canvas) const override {
        constexpr double preview_opacity = 0.7;
        if (const SceneryObject* aimed = find_scenery(session_.scenario().road, aimed_))
            draw_outline(canvas, *aimed, {palette::text.faded(0.7), 1.5});
        if (shown_) SceneryPicture({&*shown_, 1}).draw(canvas, preview_opacity);
        const SceneryObject* object = gesture_ && shown_ ? &*shown_ : picked();
        if (!object) return;
        draw_outline(canvas, *object, {palette::selection, 1.5});
        for (const Handle& handle : handles_of(*object, 1 / canvas.view().scale)) {
            if (handle.kind == Handle::Kind::turn)
                canvas.line(std::array{object->points.back(), handle.place}, {palette::selection});
            const bool is_faint = handle.kind == Handle::Kind::new_point;
            canvas.dot(handle.place, is_faint ? 3 : 4, is_faint ? palette::text : palette::selection,
                       {palette::ink});
        }
    }

private:
    struct Gesture {
        std::optional<SceneryObject> object;  ///< As it was at the press. None while a new one is drawn.
        std::optional<Handle> handle;
        std::vector<Vec2> stroke;
    };

    const SceneryObject* picked() const { return find_scenery(session_.scenario().road, picked_); }

    NumberField* add_size(QToolBar& bar, const QString& name, const QString& title,
                          double SceneryObject::* size) {
        constexpr double least_size = 0.05;
        auto* field = new NumberField(name, least_size, max_scenery_size, 2, tr("m"));
        field->setAccessibleName(title);
        bar.addWidget(plain_label(' ' + title + ' '));
        bar.addWidget(field);
        QObject::connect(field, &NumberField::valueChanged, &bar, [this, size](double metres) {
            next_.*size = metres;
            if (!picked()) return;
            SceneryObject changed = *picked();
            changed.*size = metres;
            put(tr("Change Scenery"), changed);
        });
        return field;
    }

    void put(const QString& title, const SceneryObject& object) {
        std::string id;
        if (session_.edit(title, [&](Scenario& scenario) { id = put_scenery(scenario.road, object); }))
            pick(id);
    }

    /// The next new object is like the picked one.
    void pick(std::string id) {
        picked_ = std::move(id);
        const SceneryObject* object = picked();
        if (object) {
            next_ = usual_scenery(object->kind, {});
            next_.height = object->height;
            if (object->width > 0) next_.width = object->width;
        }
        kind_->setCurrentIndex(static_cast<int>(next_.kind));
        height_->show_value(next_.height);
        width_->show_value(next_.width);
        width_->setEnabled(object ? object->width > 0 : traits_of(next_.kind).form != SceneryForm::area);
        delete_->setEnabled(object != nullptr);
    }

    const SceneryObject* object_at(const Pointer& pointer) const {
        if (pointer.modifiers.testFlag(Qt::ShiftModifier)) return nullptr;
        return scenery_at(session_.scenario().road, pointer.position, pointer.reach() / 2);
    }

    std::optional<Handle> handle_at(const Pointer& pointer) const {
        if (!picked() || pointer.modifiers.testFlag(Qt::ShiftModifier)) return std::nullopt;
        for (const Handle& handle : handles_of(*picked(), pointer.metres_per_pixel)) {
            if (distance(handle.place, pointer.position) <= pointer.reach()) return handle;
        }
        return std::nullopt;
    }

    /// The nearest place on a road's reference line.
    Pose road_beside(Vec2 point) {
        if (!indexed_ || !indexed_->road->has_roads_of(*session_.snapshot().road)) {
            indexed_ = session_.document().snapshot();
            roadside_.emplace(indexed_->scenario.road);
        }
        const auto place = roadside_->place_of(point);
        return place ? place->reference : Pose{point};
    }

    Session& session_;
    QComboBox* kind_ = nullptr;
    NumberField* height_ = nullptr;
    NumberField* width_ = nullptr;
    QAction* delete_ = nullptr;
    SceneryObject next_ = usual_scenery(SceneryKind::hedge, {});
    std::string picked_;
    std::string aimed_;
    std::optional<Gesture> gesture_;
    std::optional<SceneryObject> shown_;  ///< What releasing the button would leave.
    SnapshotPtr indexed_;                 ///< What `roadside_` refers to.
    std::optional<Roadside> roadside_;
};

}  // namespace
}  // namespace nearmiss::editor

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    using namespace nearmiss::editor;
    context.add<ToolFactory, ToolFactoryOf<SceneryTool>>("scenery");
}
