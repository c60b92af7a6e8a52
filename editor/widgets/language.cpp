#include "editor/widgets/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include "editor/widgets/wording.h"
#include "runtime/core/locations.h"

namespace nearmiss::editor {
namespace {

constexpr auto context = "Runtime";
/// Matching takes long on long text, which can only be the user's.
constexpr qsizetype longest_phrase = 2000;

constexpr auto phrases = std::to_array<const char*>({
#include "translations/phrases.inc"
});

/// A phrase with gaps: "{1} leaves the road".
struct Form {
    const char* phrase = nullptr;
    QRegularExpression pattern;
    qsizetype fixed_length = 0;
};

const QRegularExpression& gap() {
    static const QRegularExpression pattern(R"(\{(\d+)(:t)?\})");
    return pattern;
}

/// The most specific first.
const std::vector<Form>& forms() {
    static const std::vector<Form> all = [] {
        std::vector<Form> list;
        for (const char* phrase : phrases) {
            QStringList parts = QString::fromUtf8(phrase).split(gap());
            if (parts.size() == 1) continue;
            const qsizetype fixed_length = parts.join("").size();
            for (QString& part : parts) part = QRegularExpression::escape(part);
            list.push_back({phrase,
                            QRegularExpression(QRegularExpression::anchoredPattern(parts.join("(.*?)"))),
                            fixed_length});
        }
        std::ranges::stable_sort(list, std::greater{}, &Form::fixed_length);
        return list;
    }();
    return all;
}

QString translated_text(const QString& english);

/// "{1:t}" is a gap whose words are translated too, and "{1}" one for a name or a number.
QString filled(const QString& form, const QRegularExpressionMatch& match) {
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& place : gap().globalMatch(form)) {
        QString words = match.captured(place.captured(1).toInt());
        static const QRegularExpression decimal(R"(^-?\d+\.\d+$)");
        if (decimal.match(words).hasMatch()) words.replace(".", QLocale().decimalPoint());
        text += form.mid(done, place.capturedStart() - done) +
                (place.hasCaptured(2) ? translated_text(words) : words);
        done = place.capturedEnd();
    }
    return text + form.mid(done);
}

QString translated_text(const QString& english) {
    if (english.size() > longest_phrase) return english;
    QString whole = QCoreApplication::translate(context, english.toUtf8().constData());
    if (whole != english) return whole;
    for (const Form& form : forms()) {
        // A gap at the start is for a name, and would swallow the file that an error begins with.
        const auto match = form.pattern.match(english);
        if (match.hasMatch() && !(form.phrase[0] == '{' && match.captured(1).contains(": ")))
            return filled(QCoreApplication::translate(context, form.phrase), match);
    }
    const QStringList items = english.split("; ");
    const bool is_list = items.size() > 1 && std::ranges::all_of(items, [](const QString& item) {
                             return item.count(": ") == 1;
                         });
    const QString joint = is_list ? "; " : ": ";
    const qsizetype at = english.indexOf(joint);
    return at < 0
               ? english
               : translated_text(english.left(at)) + joint + translated_text(english.mid(at + joint.size()));
}

QList<QTranslator*> installed() {
    return qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly);
}

}  // namespace

void use_language(const QString& code) {
    qDeleteAll(installed());
    // Qt would go on to the second language of someone whose first is English.
    const QLocale locale(code.isEmpty() ? QLocale::system().uiLanguages().value(0) : code);
    const auto install = [&](const QString& name, const QString& folder) {
        auto translator = std::make_unique<QTranslator>(qApp);
        return translator->load(locale, name, "_", folder) &&
               QCoreApplication::installTranslator(translator.release());
    };
    if (install("nearmiss", text_of(translations_folder())))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString translated(std::string_view english) {
    const QString text = QString::fromUtf8(english);
    return installed().empty() ? text : translated_text(text);
}

}  // namespace nearmiss::editor
