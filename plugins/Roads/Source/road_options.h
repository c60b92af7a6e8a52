#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>
#include <map>

#include "editor/session/session.h"
#include "plugins/Roads/Source/selection.h"

class QAction;
class QComboBox;
class QMenu;

namespace nearmiss::editor {

class NumberField;
class SpeedField;

/// The Road tool's fields and menus. They change the selected road, and describe the next one to be drawn.
class RoadOptions : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RoadOptions)

public:
    using Submit = std::function<void(const QString& title, const road_edit::Edit& edit)>;

    RoadOptions(const Session& session, Submit submit);

    void show_selection(const std::optional<RoadSelection>& selection);
    road_edit::DrawRoad drawing_of(std::vector<Vec2> points) const;

private:
    /// What has to be selected for a control to be of use.
    enum class Needs { road, lane, junction };

    void fill_lane_menu(QMenu& menu);
    void fill_road_menu(QMenu& menu);
    void fill_junction_menu(QMenu& menu);
    /// An action that makes the edit which `edit_of` returns, under its own text.
    QAction* add_edit(QMenu& menu, const QString& name, const QString& text, Needs needs,
                      const std::function<road_edit::Edit()>& edit_of);
    QComboBox* mark_box(const QString& name, const std::function<int()>& lane);

    void show_lane(const Road& road);
    void show_junction();

    const Road& road() const;
    road_edit::Side side() const;
    /// The selected road's end with a junction, or the nearer of two.
    std::optional<road_edit::End> junction_end() const;
    road_edit::Edit joining() const;

    const Session& session_;
    Submit submit_;
    std::optional<RoadSelection> selection_;
    std::vector<std::pair<Needs, std::function<void(bool)>>> enablers_;
    NumberField* forward_;
    NumberField* backward_;
    SpeedField* limit_;
    SpeedField* lane_limit_;
    NumberField* width_;
    NumberField* height_;
    QComboBox* type_ = nullptr;
    QComboBox* outer_mark_ = nullptr;
    QComboBox* centre_mark_ = nullptr;
    QAction* pavements_ = nullptr;
    QAction* bridges_ = nullptr;
    QAction* left_hand_ = nullptr;
    std::map<Control, QAction*> signs_;
    std::map<road_edit::Turn, QAction*> road_turns_;
    std::map<road_edit::Turn, QAction*> lane_turns_;
};

}  // namespace nearmiss::editor
