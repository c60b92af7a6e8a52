#include "plugins/Roads/Source/road_options.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>
#include <numeric>

#include "editor/widgets/controls.h"
#include "editor/widgets/wording.h"
#include "runtime/road/edit/lane_runs.h"
#include "runtime/road/edit/passages.h"
#include "runtime/road/edit/rules.h"
#include "runtime/road/grow/road_ends.h"
#include "runtime/road/reference_line.h"

namespace nearmiss::editor {
namespace {

using namespace road_edit;

/// In the order of the boxes that offer them.
constexpr auto offered_marks = std::to_array<Mark>({{0, MarkType::none},
                                                    {0, MarkType::solid},
                                                    {0, MarkType::broken},
                                                    {0, MarkType::double_solid},
                                                    {0, MarkType::curb},
                                                    {0, MarkType::solid, true},
                                                    {0, MarkType::broken, true},
                                                    {0, MarkType::double_solid, true}});

int index_of_mark(const std::vector<Mark>& marks, double s) {
    Mark found;
    for (const Mark& mark : marks) {
        if (mark.s <= s)
            found = {0, mark.type, mark.yellow && mark.type != MarkType::none && mark.type != MarkType::curb};
    }
    return static_cast<int>(std::ranges::find(offered_marks, found) - offered_marks.begin());
}

QFormLayout& add_form(QMenu& menu) {
    auto* fields = new QWidgetAction(&menu);
    fields->setDefaultWidget(new QWidget);
    auto* form = new QFormLayout(fields->defaultWidget());
    menu.addAction(fields);
    return *form;
}

/// The side whose traffic runs towards rising s, or the other.
road_edit::Side side_running(const Road& road, bool forwards) {
    return (road.side == DrivingSide::right) == forwards ? road_edit::Side::right : road_edit::Side::left;
}

QString name_of_type(LaneType type) {
    const std::array names{RoadOptions::tr("Driving"),  RoadOptions::tr("Cycle"),
                           RoadOptions::tr("Pavement"), RoadOptions::tr("Parking"),
                           RoadOptions::tr("Shoulder"), RoadOptions::tr("Median"),
                           RoadOptions::tr("Verge")};
    return names[static_cast<std::size_t>(type)];
}

std::vector<std::pair<Control, QString>> offered_signs() {
    return {{Control::none, RoadOptions::tr("No Sign")},
            {Control::give_way, RoadOptions::tr("Give Way")},
            {Control::stop, RoadOptions::tr("Stop")},
            {Control::traffic_light, RoadOptions::tr("Traffic Lights")}};
}

template <class Enum>
QString object_name(const char* prefix, Enum value) {
    return prefix + QString::fromUtf8(name_of(value));
}

}  // namespace

RoadOptions::RoadOptions(const Session& session, Submit submit)
    : session_(session),
      submit_(std::move(submit)),
      forward_(new NumberField("forward_lanes", 0, max_lanes_on_a_side, 0, {})),
      backward_(new NumberField("backward_lanes", 0, max_lanes_on_a_side, 0, {})),
      limit_(new SpeedField("speed_limit", 0, 250, 0)),
      lane_limit_(new SpeedField("lane_limit", 0, 250, 0)),
      width_(new NumberField("lane_width", narrowest_lane, widest_lane, 2, tr("m"))),
      height_(new NumberField("road_height", -9999, 9999, 1, tr("m"))) {
    const RoadStroke usual;
    forward_->show_value(usual.forward_lanes);
    backward_->show_value(usual.backward_lanes);
    limit_->show_speed(usual.speed_limit);
    width_->show_value(usual.lane_width);
    forward_->setToolTip(tr("Lanes in the direction of drawing"));
    backward_->setToolTip(tr("Oncoming lanes; 0 makes a one-way road"));
    limit_->setToolTip(tr("Speed limit"));
    for (NumberField* field : {forward_, backward_}) {
        connect(field, &NumberField::valueChanged, this, [this, field](double count) {
            if (!selection_) return;
            SetLaneCounts edit{selection_->stretch()};
            (side_running(road(), field == forward_) == road_edit::Side::right ? edit.right : edit.left) =
                qRound(count);
            submit_(tr("Change Lanes"), edit);
        });
    }
    connect(limit_, &NumberField::valueChanged, this, [this] {
        if (selection_)
            submit_(tr("Change Speed Limit"), SetLimit{selection_->stretch(), {}, limit_->speed()});
    });
    for (SpeedField* field : {limit_, lane_limit_}) {
        field->setSpecialValueText(tr("No limit"));
        connect(&session, &Session::units_changed, field, &SpeedField::follow_unit);
    }

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{plain_label(tr("Lanes")), forward_, plain_label("+"),
                                                         backward_, limit_})
        row->addWidget(part);
    auto* menu = new QMenu(this);
    fill_lane_menu(*menu->addMenu(tr("Lane")));
    fill_road_menu(*menu->addMenu(tr("Road")));
    fill_junction_menu(*menu->addMenu(tr("Junction")));
    auto* more = new QToolButton;
    more->setObjectName("road_menu");
    more->setText(tr("More…"));
    connect(more, &QToolButton::clicked, this,
            [=] { menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    row->addWidget(more);
}

QAction* RoadOptions::add_edit(QMenu& menu, const QString& name, const QString& text, Needs needs,
                               const std::function<Edit()>& edit_of) {
    QAction* action = add_action(menu, {name, text}, [=, this] { submit_(text, edit_of()); });
    enablers_.emplace_back(needs, std::bind_front(&QAction::setEnabled, action));
    return action;
}

QComboBox* RoadOptions::mark_box(const QString& name, const std::function<int()>& lane) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems({tr("None"), tr("Solid"), tr("Broken"), tr("Double"), tr("Kerb"), tr("Solid yellow"),
                   tr("Broken yellow"), tr("Double yellow")});
    connect(box, &QComboBox::activated, this, [this, lane](int index) {
        const Mark& mark = offered_marks[index];
        submit_(tr("Change Marking"), SetMark{selection_->stretch(), lane(), mark.type, mark.yellow});
    });
    return box;
}

void RoadOptions::fill_lane_menu(QMenu& menu) {
    connect(width_, &NumberField::valueChanged, this, [this](double width) {
        if (selection_)
            submit_(tr("Change Lane Width"), SetLaneWidth{selection_->stretch(), selection_->lane, width});
    });
    type_ = new QComboBox;
    type_->setObjectName("lane_type");
    connect(type_, &QComboBox::activated, this, [this](int index) {
        submit_(tr("Change Lane Type"),
                SetLaneType{selection_->stretch(), *selection_->lane, static_cast<LaneType>(index)});
    });
    outer_mark_ = mark_box("lane_mark", [this] { return *selection_->lane; });
    QFormLayout& form = add_form(menu);
    form.addRow(tr("Lane width"), width_);
    form.addRow(tr("Type"), type_);
    form.addRow(tr("Outer line"), outer_mark_);
    form.addRow(tr("Speed limit"), lane_limit_);
    connect(lane_limit_, &NumberField::valueChanged, this, [this] {
        submit_(tr("Change Speed Limit"),
                SetLimit{selection_->stretch(), selection_->lane, lane_limit_->speed()});
    });
    for (QWidget* field : std::initializer_list<QWidget*>{type_, outer_mark_, lane_limit_})
        enablers_.emplace_back(Needs::lane, std::bind_front(&QWidget::setEnabled, field));

    add_edit(menu, "add_lane", tr("Add Lane"), Needs::road,
             [this] { return AddLane{selection_->stretch(), side()}; });
    add_edit(menu, "add_inner_lane", tr("Add Inner Lane"), Needs::road,
             [this] { return AddLane{selection_->stretch(), side(), LaneType::driving, true}; });
    QMenu& others = *menu.addMenu(tr("Add Other Lane"));
    for (std::size_t index = 0; index < names_of(LaneType{}).size(); ++index) {
        const auto type = static_cast<LaneType>(index);
        type_->addItem(name_of_type(type));
        if (type != LaneType::driving)
            add_edit(others, object_name("add_lane_", type), name_of_type(type), Needs::road,
                     [this, type] { return AddLane{selection_->stretch(), side(), type}; });
    }
    add_edit(menu, "remove_lane", tr("Remove Lane"), Needs::lane,
             [this] { return RemoveLane{selection_->stretch(), *selection_->lane}; });
}

void RoadOptions::fill_road_menu(QMenu& menu) {
    connect(height_, &NumberField::valueChanged, this, [this](double height) {
        Raise edit{selection_->road, selection_->s, height - evaluate(road().elevation, selection_->s)};
        if (const auto other = selection_->other_end) {
            edit.s = std::midpoint(edit.s, *other);
            edit.by = height - evaluate(road().elevation, edit.s);
            edit.reach = std::abs(edit.s - *other);
        }
        submit_(tr("Change Height"), edit);
    });
    centre_mark_ = mark_box("centre_mark", [] { return 0; });
    QFormLayout& form = add_form(menu);
    form.addRow(tr("Height here"), height_);
    form.addRow(tr("Centre line"), centre_mark_);
    for (QWidget* field : std::initializer_list<QWidget*>{height_, centre_mark_})
        enablers_.emplace_back(Needs::road, std::bind_front(&QWidget::setEnabled, field));

    QMenu& signs = *menu.addMenu(tr("Sign Here"));
    for (const auto& [control, text] : offered_signs()) {
        add_edit(signs, object_name("sign_here_", control), text, Needs::lane, [this, control] {
            const bool along = runs_along(road(), lane_of(road(), {selection_->s, *selection_->lane}));
            return SetControl{
                {selection_->road, along ? Contact::end : Contact::start}, control, selection_->s};
        });
    }
    add_edit(menu, "add_crossing", tr("Add Crossing"), Needs::road,
             [this] { return AddCrossing{selection_->road, selection_->s}; });
    add_edit(menu, "remove_crossing", tr("Remove Crossing"), Needs::road,
             [this] { return RemoveCrossing{selection_->road, selection_->s}; });
    add_edit(menu, "split_road", tr("Split Road"), Needs::road,
             [this] { return SplitRoad{selection_->road, selection_->s}; });
    add_edit(menu, "join_roads", tr("Join with Next Road"), Needs::road, [this] { return joining(); });
    menu.addSeparator();
    pavements_ = add_action(menu, {"pavements", tr("New Roads Have Pavements")}, [] {});
    bridges_ = add_action(menu, {"bridges", tr("New Roads Bridge Others")}, [] {});
    left_hand_ = add_action(menu, {"left_hand", tr("Left-Hand Traffic")}, [this] {
        submit_(tr("Change Driving Side"), SetDrivingSide{drawing_of({}).side});
    });
    for (QAction* action : {pavements_, bridges_, left_hand_}) action->setCheckable(true);
    pavements_->setChecked(DrawRoad().pavements);
}

void RoadOptions::fill_junction_menu(QMenu& menu) {
    for (const auto& [control, text] : offered_signs()) {
        signs_[control] = add_edit(menu, object_name("sign_", control), text, Needs::junction,
                                   [this, control] { return SetControl{*junction_end(), control}; });
        signs_[control]->setCheckable(true);
    }
    menu.addSeparator();
    for (const bool of_lane : {false, true}) {
        QMenu& turns = *menu.addMenu(of_lane ? tr("Turns from This Lane") : tr("Turns from This Road"));
        auto& actions = of_lane ? lane_turns_ : road_turns_;
        const auto checked_turns = [this, of_lane, &actions] {
            SetTurns edit{.end = *junction_end(), .lane = of_lane ? selection_->lane : std::nullopt};
            for (const auto& [turn, action] : actions) {
                if (action->isChecked()) edit.turns.insert(turn);
            }
            return edit;
        };
        for (const auto& [turn, text] : {std::pair(Turn::left, tr("Left Turn")),
                                         {Turn::straight, tr("Straight On")},
                                         {Turn::right, tr("Right Turn")},
                                         {Turn::u_turn, tr("U-Turn")}}) {
            actions[turn] = add_edit(turns, object_name(of_lane ? "lane_turn_" : "turn_", turn), text,
                                     Needs::junction, checked_turns);
            actions[turn]->setCheckable(true);
        }
    }
    add_edit(menu, "left_turn_lane", tr("Add Left-Turn Lane"), Needs::junction,
             [this] { return AddTurnLane{*junction_end(), Turn::left}; });
    add_edit(menu, "right_turn_lane", tr("Add Right-Turn Lane"), Needs::junction,
             [this] { return AddTurnLane{*junction_end(), Turn::right}; });
    add_edit(menu, "acceleration_lane", tr("Add Acceleration Lane"), Needs::junction,
             [this] { return AddAccelerationLane{*junction_end()}; });
}

const Road& RoadOptions::road() const {
    return road_named(session_.scenario().road, selection_->road);
}

road_edit::Side RoadOptions::side() const {
    if (!selection_->lane) return side_running(road(), true);
    return *selection_->lane > 0 ? road_edit::Side::left : road_edit::Side::right;
}

std::optional<End> RoadOptions::junction_end() const {
    if (!selection_) return std::nullopt;
    const Contact nearer = selection_->s < road().length() / 2 ? Contact::start : Contact::end;
    for (const Contact contact : {nearer, opposite(nearer)}) {
        End end{selection_->road, contact};
        if (what_meets(session_.scenario().road, end) == Meets::junction) return end;
    }
    return std::nullopt;
}

/// With the road that the nearer end is linked to, or else with the nearest that has an open end.
Edit RoadOptions::joining() const {
    const RoadNetwork& network = session_.scenario().road;
    const Contact nearer = selection_->s < road().length() / 2 ? Contact::start : Contact::end;
    JoinRoads edit{road().id, road().id};
    if (what_meets(network, {edit.road, nearer}) == Meets::road) edit.other = link_at(road(), nearer)->id;
    double least = edit.other == edit.road ? max_coordinate : 0;
    for (const auto& [index, contact] : open_ends(network)) {
        const Road& other = network.roads[index];
        const double gap =
            distance(place_of(other, s_of(other, contact)), place_of(road(), s_of(road(), nearer)));
        if (other.id == edit.road || gap >= least) continue;
        least = gap;
        edit.other = other.id;
    }
    return edit;
}

DrawRoad RoadOptions::drawing_of(std::vector<Vec2> points) const {
    DrawRoad edit{{std::move(points), qRound(forward_->value()), qRound(backward_->value())},
                  pavements_->isChecked(),
                  bridges_->isChecked(),
                  left_hand_->isChecked() ? DrivingSide::left : DrivingSide::right};
    RoadStroke& stroke = edit.stroke;
    if (stroke.forward_lanes == 0) std::swap(stroke.forward_lanes, stroke.backward_lanes);
    // The field may show a pavement or a cycle lane that is selected.
    if (!selection_ || type_->currentIndex() == static_cast<int>(LaneType::driving))
        stroke.lane_width = std::max(width_->value(), narrowest_driving_lane);
    if (limit_->value() > 0) stroke.speed_limit = limit_->speed();
    return edit;
}

void RoadOptions::show_selection(const std::optional<RoadSelection>& selection) {
    if (selection_ && !selection) width_->show_value(drawing_of({}).stroke.lane_width);
    selection_ = selection;
    const std::array has{selection.has_value(), selection && selection->lane, junction_end().has_value()};
    for (const auto& [needs, enable] : enablers_) enable(has[static_cast<std::size_t>(needs)]);
    if (const auto& roads = session_.scenario().road.roads; !roads.empty())
        left_hand_->setChecked(roads.front().side == DrivingSide::left);
    show_junction();
    if (!selection) return;
    const double s = selection->s, middle = std::midpoint(s, selection->other_end.value_or(s));
    forward_->show_value(count_driving_lanes(road(), middle, side_running(road(), true)));
    backward_->show_value(count_driving_lanes(road(), middle, side_running(road(), false)));
    height_->show_value(evaluate(road().elevation, middle));
    const LaneSection& section = road().sections[section_at(road(), middle)];
    centre_mark_->setCurrentIndex(index_of_mark(section.centre_marks, middle - section.s));
    show_lane(road());
}

void RoadOptions::show_lane(const Road& road) {
    const double s = std::midpoint(selection_->s, selection_->other_end.value_or(selection_->s));
    const std::size_t index = section_at(road, s);
    const LaneSection& section = road.sections[index];
    const auto first = std::ranges::find(section.lanes, LaneType::driving, &Lane::type);
    const Lane* driving = first == section.lanes.end() ? nullptr : &*first;
    const Lane* lane = selection_->lane
                           ? find_id(section.lanes, run_of(road, {selection_->s, *selection_->lane})[index])
                           : driving;
    if (!lane) return;
    width_->show_value(evaluate(lane->width, s - section.s));
    type_->setCurrentIndex(static_cast<int>(lane->type));
    outer_mark_->setCurrentIndex(index_of_mark(lane->marks, s - section.s));
    lane_limit_->show_speed(lane->speed_limit.value_or(0));
    limit_->show_speed(
        (lane->type == LaneType::driving || !driving ? lane : driving)->speed_limit.value_or(0));
}

void RoadOptions::show_junction() {
    const RoadNetwork& network = session_.scenario().road;
    const std::optional<End> end = junction_end();
    const Control control = end ? control_of(network, *end) : Control::none;
    for (const auto& [each, action] : signs_) action->setChecked(end && each == control);
    const std::set<Turn> of_road = end ? turns_from(network, *end) : std::set<Turn>();
    for (const auto& [turn, action] : road_turns_) action->setChecked(of_road.contains(turn));
    // Only where the lane has the id that it has at the junction.
    const bool is_at_mouth =
        end && selection_->lane && section_at(road(), selection_->s) == section_of(road(), end->contact);
    const std::set<Turn> of_lane =
        is_at_mouth ? turns_from(network, *end, selection_->lane) : std::set<Turn>();
    for (const auto& [turn, action] : lane_turns_) {
        action->setChecked(of_lane.contains(turn));
        action->setEnabled(!of_lane.empty());
    }
}

}  // namespace nearmiss::editor
