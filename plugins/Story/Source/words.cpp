#include "plugins/Story/Source/words.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "editor/widgets/typed_number.h"

namespace nearmiss::editor {
namespace {

using story::Category;
using story::FieldType;

struct StoryWords {
    Q_DECLARE_TR_FUNCTIONS(StoryWords)
};

/// A name that is missing here is shown with spaces for its underscores.
const std::map<std::string_view, const char*> labels{
    {"action", QT_TRANSLATE_NOOP("StoryWords", "action")},
    {"actor", QT_TRANSLATE_NOOP("StoryWords", "actor")},
    {"actors", QT_TRANSLATE_NOOP("StoryWords", "actors")},
    {"adds_triggering_actors", QT_TRANSLATE_NOOP("StoryWords", "whoever triggers it acts too")},
    {"ahead", QT_TRANSLATE_NOOP("StoryWords", "ahead")},
    {"along", QT_TRANSLATE_NOOP("StoryWords", "measured along")},
    {"angle", QT_TRANSLATE_NOOP("StoryWords", "angle")},
    {"axes", QT_TRANSLATE_NOOP("StoryWords", "axes")},
    {"axle_behind", QT_TRANSLATE_NOOP("StoryWords", "rear axle behind")},
    {"behind", QT_TRANSLATE_NOOP("StoryWords", "behind")},
    {"between", QT_TRANSLATE_NOOP("StoryWords", "measured between")},
    {"by", QT_TRANSLATE_NOOP("StoryWords", "shift")},
    {"centre_x", QT_TRANSLATE_NOOP("StoryWords", "centre ahead")},
    {"centre_y", QT_TRANSLATE_NOOP("StoryWords", "centre to the left")},
    {"cornering", QT_TRANSLATE_NOOP("StoryWords", "cornering")},
    {"coupler", QT_TRANSLATE_NOOP("StoryWords", "coupler")},
    {"curvature", QT_TRANSLATE_NOOP("StoryWords", "curvature")},
    {"delay", QT_TRANSLATE_NOOP("StoryWords", "delay")},
    {"direction", QT_TRANSLATE_NOOP("StoryWords", "direction")},
    {"distance", QT_TRANSLATE_NOOP("StoryWords", "distance")},
    {"edge", QT_TRANSLATE_NOOP("StoryWords", "fires on the edge")},
    {"end_curvature", QT_TRANSLATE_NOOP("StoryWords", "end curvature")},
    {"end_time", QT_TRANSLATE_NOOP("StoryWords", "end time")},
    {"entry", QT_TRANSLATE_NOOP("StoryWords", "entry")},
    {"event", QT_TRANSLATE_NOOP("StoryWords", "event")},
    {"factor", QT_TRANSLATE_NOOP("StoryWords", "factor")},
    {"from", QT_TRANSLATE_NOOP("StoryWords", "from")},
    {"group", QT_TRANSLATE_NOOP("StoryWords", "group")},
    {"heading", QT_TRANSLATE_NOOP("StoryWords", "heading")},
    {"heading_is_relative", QT_TRANSLATE_NOOP("StoryWords", "relative heading")},
    {"headway", QT_TRANSLATE_NOOP("StoryWords", "headway")},
    {"height", QT_TRANSLATE_NOOP("StoryWords", "height")},
    {"hitch", QT_TRANSLATE_NOOP("StoryWords", "hitch")},
    {"is_broken", QT_TRANSLATE_NOOP("StoryWords", "lacks an actor")},
    {"is_closed", QT_TRANSLATE_NOOP("StoryWords", "closed")},
    {"is_continuous", QT_TRANSLATE_NOOP("StoryWords", "continuous")},
    {"is_limited", QT_TRANSLATE_NOOP("StoryWords", "within limits")},
    {"is_optional", QT_TRANSLATE_NOOP("StoryWords", "optional")},
    {"knot", QT_TRANSLATE_NOOP("StoryWords", "knot")},
    {"lamp", QT_TRANSLATE_NOOP("StoryWords", "lamp")},
    {"lane", QT_TRANSLATE_NOOP("StoryWords", "lane")},
    {"lanes", QT_TRANSLATE_NOOP("StoryWords", "lanes")},
    {"length", QT_TRANSLATE_NOOP("StoryWords", "length")},
    {"light", QT_TRANSLATE_NOOP("StoryWords", "light")},
    {"max_acceleration", QT_TRANSLATE_NOOP("StoryWords", "most acceleration")},
    {"max_braking", QT_TRANSLATE_NOOP("StoryWords", "most braking")},
    {"max_braking_jerk", QT_TRANSLATE_NOOP("StoryWords", "most braking jerk")},
    {"max_jerk", QT_TRANSLATE_NOOP("StoryWords", "most jerk")},
    {"max_speed", QT_TRANSLATE_NOOP("StoryWords", "top speed")},
    {"model", QT_TRANSLATE_NOOP("StoryWords", "model")},
    {"name", QT_TRANSLATE_NOOP("StoryWords", "name")},
    {"needs", QT_TRANSLATE_NOOP("StoryWords", "holds for")},
    {"offset", QT_TRANSLATE_NOOP("StoryWords", "offset")},
    {"operation", QT_TRANSLATE_NOOP("StoryWords", "operation")},
    {"order", QT_TRANSLATE_NOOP("StoryWords", "order")},
    {"other", QT_TRANSLATE_NOOP("StoryWords", "other actor")},
    {"other_place", QT_TRANSLATE_NOOP("StoryWords", "other place")},
    {"other_tolerance", QT_TRANSLATE_NOOP("StoryWords", "other tolerance")},
    {"others", QT_TRANSLATE_NOOP("StoryWords", "other actors")},
    {"path", QT_TRANSLATE_NOOP("StoryWords", "path")},
    {"pitch", QT_TRANSLATE_NOOP("StoryWords", "pitch")},
    {"place", QT_TRANSLATE_NOOP("StoryWords", "place")},
    {"point", QT_TRANSLATE_NOOP("StoryWords", "point")},
    {"priority", QT_TRANSLATE_NOOP("StoryWords", "priority")},
    {"rate", QT_TRANSLATE_NOOP("StoryWords", "rate")},
    {"repeats", QT_TRANSLATE_NOOP("StoryWords", "runs at most")},
    {"requirement", QT_TRANSLATE_NOOP("StoryWords", "requirement ids")},
    {"road", QT_TRANSLATE_NOOP("StoryWords", "road")},
    {"route", QT_TRANSLATE_NOOP("StoryWords", "route")},
    {"rule", QT_TRANSLATE_NOOP("StoryWords", "rule")},
    {"segment", QT_TRANSLATE_NOOP("StoryWords", "segment")},
    {"sentence", QT_TRANSLATE_NOOP("StoryWords", "sentence")},
    {"shape", QT_TRANSLATE_NOOP("StoryWords", "shape")},
    {"side", QT_TRANSLATE_NOOP("StoryWords", "side")},
    {"skip", QT_TRANSLATE_NOOP("StoryWords", "skips")},
    {"speed", QT_TRANSLATE_NOOP("StoryWords", "speed")},
    {"state", QT_TRANSLATE_NOOP("StoryWords", "state")},
    {"steady_distance", QT_TRANSLATE_NOOP("StoryWords", "steady distance")},
    {"steady_time", QT_TRANSLATE_NOOP("StoryWords", "steady time")},
    {"time", QT_TRANSLATE_NOOP("StoryWords", "time")},
    {"time_offset", QT_TRANSLATE_NOOP("StoryWords", "time offset")},
    {"time_scale", QT_TRANSLATE_NOOP("StoryWords", "time scale")},
    {"timing", QT_TRANSLATE_NOOP("StoryWords", "timing")},
    {"to", QT_TRANSLATE_NOOP("StoryWords", "to")},
    {"tolerance", QT_TRANSLATE_NOOP("StoryWords", "tolerance")},
    {"turn", QT_TRANSLATE_NOOP("StoryWords", "turn")},
    {"turns_evenly", QT_TRANSLATE_NOOP("StoryWords", "turns evenly")},
    {"type", QT_TRANSLATE_NOOP("StoryWords", "type")},
    {"value", QT_TRANSLATE_NOOP("StoryWords", "value")},
    {"variable", QT_TRANSLATE_NOOP("StoryWords", "variable")},
    {"weight", QT_TRANSLATE_NOOP("StoryWords", "weight")},
    {"what", QT_TRANSLATE_NOOP("StoryWords", "what")},
    {"where", QT_TRANSLATE_NOOP("StoryWords", "other is")},
    {"width", QT_TRANSLATE_NOOP("StoryWords", "width")},
    {"with_oncoming", QT_TRANSLATE_NOOP("StoryWords", "with oncoming lanes")}};

/// The vocabulary's phrases are looked up whole. Matching them as `translated` does would be slow.
QString translated_phrase(const QString& english) {
    return QCoreApplication::translate("Runtime", english.toUtf8().constData());
}

QString literal_text(const story::FieldInfo& field, const std::string& text) {
    if (field.type == FieldType::flag)
        return text == "true" || text == "1" ? StoryWords::tr("yes") : StoryWords::tr("no");
    if (field.type == FieldType::choice) return choice_text(text);
    const auto number = is_number(field) ? story::number_in(text) : std::nullopt;
    if (!number) return QString::fromStdString(text).simplified();
    const story::Unit& unit = unit_of(field);
    return amount_text(*number * unit.per_si, unit);
}

}  // namespace

std::vector<Piece> pieces_of(const story::KindInfo& kind, const story::Form& form) {
    // The catalogues number the gaps.
    static const QRegularExpression numbered_gap(R"(\{(\d+)(?::t)?\})");
    const std::vector<std::string_view> gaps = story::gaps_in(form.sentence);
    QString english = QString::fromUtf8(form.sentence);
    for (std::size_t i = 0; i < gaps.size(); ++i)
        english.replace('{' + QString::fromUtf8(gaps[i]) + '}', '{' + QString::number(i + 1) + '}');
    const QString sentence = translated_phrase(english);
    std::vector<Piece> pieces;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& gap : numbered_gap.globalMatch(sentence)) {
        pieces.push_back(
            {sentence.mid(done, gap.capturedStart() - done), gaps.at(gap.captured(1).toInt() - 1)});
        done = gap.capturedEnd();
    }
    pieces.push_back({sentence.mid(done)});
    if (kind.name == "sentence") pieces.back() = {pieces.back().words + ": ", sentence_field};
    return pieces;
}

QString label_of(std::string_view name) {
    const auto found = labels.find(name);
    return found == labels.end() ? QString::fromUtf8(name).replace('_', ' ') : StoryWords::tr(found->second);
}

QString choice_text(std::string_view choice) {
    return translated_phrase(QString::fromUtf8(choice));
}

bool is_number(const story::FieldInfo& field) {
    return field.type == FieldType::number || field.type == FieldType::integer;
}

const story::Unit& unit_of(const story::FieldInfo& field) {
    // Standards give a lateral speed in m/s.
    const bool is_lateral = field.quantity == story::Quantity::speed && field.name == "rate";
    return is_lateral ? story::unit_named("m/s") : shown_unit(field.quantity);
}

QString value_text(const Field& field, const story::Values& values, const QString& joint) {
    if (field.info.type == FieldType::actor || field.info.type == FieldType::actors) {
        QStringList ids;
        for (const std::string& id : story::ids_in(field.text)) {
            const bool is_parameter = id.starts_with('$') && values.contains(id.substr(1));
            ids << QString::fromStdString(is_parameter ? story::resolved(id, values) : id);
        }
        return ids.join(joint);
    }
    if (!field.text.starts_with('$') || !story::is_evaluated(field.info) || field.info.name == sentence_field)
        return literal_text(field.info, field.text);
    return expression_text(field.text) + " = " +
           literal_text(field.info, story::resolved(field.text, values));
}

QString joint_of(const Clause& clause, Category category, std::string_view name) {
    const bool needs_all = name == "actor" && story::field_of(clause, category, "needs") == "all";
    return ' ' + (needs_all ? StoryWords::tr("and") : StoryWords::tr("or")) + ' ';
}

QString expression_text(std::string_view text) {
    if (text.starts_with("${") && text.ends_with('}')) text = text.substr(2, text.size() - 3);
    static const QRegularExpression many_decimals(R"((\.\d{3})\d{2,})");
    return QString::fromUtf8(text).remove('$').replace(many_decimals, "\\1…").simplified();
}

QString sentence_text(const Clause& clause, Category category, const story::Form& form,
                      const story::Values& values) {
    const story::KindInfo& kind = story::kind_of(clause, category);
    QString text;
    for (const auto& [words, gap] : pieces_of(kind, form)) {
        text += words;
        if (gap.empty()) continue;
        QString value;
        if (const Clause* part = story::part_of(clause, gap)) {
            const Category inner = kind.part(gap)->category;
            value = sentence_text(*part, inner, story::form_of(*part, inner), values);
        } else if (!kind.part(gap)) {
            value = value_text(field_in(clause, category, gap), values, joint_of(clause, category, gap));
        }
        text += value.isEmpty() ? '[' + label_of(gap) + ']' : value;
    }
    return text;
}

}  // namespace nearmiss::editor
