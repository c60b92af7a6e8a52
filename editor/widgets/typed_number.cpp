#include "editor/widgets/typed_number.h"

#include <QLocale>
#include <QRegularExpression>

#include "editor/document/story_edits.h"
#include "editor/widgets/wording.h"
#include "runtime/core/error.h"

namespace nearmiss::editor {
namespace {

/// With Latin digits and ASCII signs. Full-width forms and superscripts become plain ones.
QString in_ascii(const QString& typed) {
    QString text = typed.normalized(QString::NormalizationForm_KC).trimmed();
    // Right-to-left locales put an invisible mark before a minus sign.
    text.removeIf([](QChar letter) { return letter.category() == QChar::Other_Format; });
    for (QChar& letter : text) {
        if (letter.isDigit()) letter = QChar('0' + letter.digitValue());
    }
    return text.replace(u'−', '-').replace(u'٫', '.').replace(u'。', '.').replace(u'×', '*').remove(u'٬');
}

/// Null if there is none. `symbol` has been through `in_ascii`.
const story::Unit* unit_typed_as(QString symbol) {
    static const QMap<QString, QString> other_names{{"kph", "km/h"}, {"kmh", "km/h"}, {"deg", "°"}};
    symbol = symbol.toLower().remove('^');
    symbol = other_names.value(symbol, symbol);
    for (const story::Unit& unit : story::all_units()) {
        if (!unit.symbol.empty() && in_ascii(QString::fromUtf8(unit.symbol)) == symbol) return &unit;
    }
    return nullptr;
}

/// A lone comma or point is the decimal mark, as in every field of the editor. Of both, the last one is.
std::optional<double> plain_number_in(QString text) {
    static const QRegularExpression grouping(R"((?<=\d)[ '’](?=\d{3}(?!\d)))");
    static const QRegularExpression both_marks(R"(^[-+]?\d{1,3}([.,])\d{3}(?:\1\d{3})*(?!\1)[.,]\d*$)");
    text.remove(grouping);
    if (const auto match = both_marks.match(text); match.hasMatch()) text.remove(match.captured(1));
    return story::number_in(text.replace(',', '.').toStdString());
}

std::optional<double> amount_in(const QString& text, const story::Unit& expected) {
    if (const auto number = plain_number_in(text)) return number;
    for (qsizetype split = 1; split < text.size(); ++split) {
        const story::Unit* unit = unit_typed_as(text.mid(split).trimmed());
        const auto number = unit ? plain_number_in(text.left(split)) : std::nullopt;
        if (!number) continue;
        if (unit->quantity == expected.quantity) return tidied(*number / unit->per_si * expected.per_si);
        if (expected.symbol.empty())
            throw Error("this number has no unit, so it cannot be in {}", unit->symbol);
        throw Error("this number is in {}, so it cannot be in {}", expected.symbol, unit->symbol);
    }
    return std::nullopt;
}

/// The text with what `replace` gives for each match.
QString replaced(const QString& text, const QRegularExpression& pattern,
                 const std::function<QString(const QRegularExpressionMatch&)>& replace) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + replace(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

QString with_dollar_signs(const QString& text, const story::Values& values) {
    static const QRegularExpression name(R"((?<![\w$.])[A-Za-z_]\w*+(?!\s*\())");
    static const QStringList keywords{"pi", "true", "false", "and", "or", "not"};
    return replaced(text, name, [&](const QRegularExpressionMatch& match) {
        const bool is_keyword =
            keywords.contains(match.captured()) && !values.contains(match.captured().toStdString());
        return is_keyword ? match.captured() : '$' + match.captured();
    });
}

QString with_units_in_si(const QString& text) {
    static const QRegularExpression amount(
        R"((?<![\w$.])(\d+(?:\.\d*)?|\.\d+)\s*(°|[A-Za-z]+(?:/[hs](?:\^?[23])?)?)(?!\w))");
    return replaced(text, amount, [](const QRegularExpressionMatch& match) {
        const story::Unit* unit = unit_typed_as(match.captured(2));
        if (!unit) return match.captured();
        if (unit->per_si == 1) return match.captured(1);
        return QString("(%1 / %2)")
            .arg(match.captured(1), QString::fromStdString(story::text_of(unit->per_si)));
    });
}

}  // namespace

const story::Unit& shown_unit(story::Quantity quantity) {
    return quantity == story::Quantity::speed && uses_mph() ? story::unit_named("mph")
                                                            : story::usual_unit(quantity);
}

QString amount_text(double value, const story::Unit& unit, int significant_digits) {
    constexpr int least_decimals = 2, most_decimals = 12;
    const int whole_digits = value == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    int decimals = std::clamp(significant_digits - whole_digits, least_decimals, most_decimals);
    for (QString digits = QString::number(value, 'f', decimals); decimals > 0 && digits.endsWith('0');
         digits.chop(1))
        --decimals;
    const QString gap = unit.symbol.empty() || unit.symbol == "°" ? "" : " ";
    return number_text(value, decimals) + gap + QString::fromUtf8(unit.symbol);
}

TypedNumber read_typed_number(const QString& text, const story::Unit& expected, const story::Values& values) {
    constexpr qsizetype longest = 2000;
    if (text.size() > longest) throw Error("an expression has at most {} characters", longest);
    QString typed = in_ascii(text);
    if (typed.isEmpty()) throw Error("a number is needed here");
    if (const auto number = amount_in(typed, expected)) return {number};
    // What is written as a file has it, or is a file's odd name of a parameter, stays as it is.
    const bool is_declared = typed.startsWith('$') && values.contains(text.trimmed().mid(1).toStdString());
    if (is_declared) return {{}, text.trimmed().toStdString()};
    if (typed.startsWith("${") && typed.endsWith('}')) typed = typed.mid(2).chopped(1);
    // In a function's brackets, a comma separates the values.
    static const QRegularExpression call(R"(\b(?:min|max|pow)\s*\()"), decimal_comma(R"((?<=\d),(?=\d))");
    if (!call.match(typed).hasMatch()) typed.replace(decimal_comma, ".");
    const QString in_si = with_units_in_si(typed);
    const std::string body = with_dollar_signs(in_si, values).toStdString();
    const std::string expression =
        body.starts_with('$') && values.contains(body.substr(1)) ? body : "${" + body + "}";
    const auto number = story::number_in(story::resolved(expression, values));
    if (!number) throw Error("\"{}\" is not a number", text.toStdString());
    if (!story::parameters_in(expression).empty()) return {{}, expression};
    // Sums of plain numbers are in the unit that is shown, like one number.
    return {tidied(in_si == typed && !text.trimmed().startsWith("${") ? *number : *number * expected.per_si)};
}

}  // namespace nearmiss::editor
