#include "plugins/Review/Source/review_words.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

#include "editor/widgets/language.h"

namespace nearmiss::editor {
namespace {

struct ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)
};

}  // namespace

QString signature_of(const std::string& reviewer, const std::string& time) {
    const QDateTime when = QDateTime::fromString(QString::fromStdString(time), Qt::ISODate).toLocalTime();
    return ReviewWords::tr("%1, %2").arg(QString::fromStdString(reviewer),
                                         QLocale().toString(when, QLocale::ShortFormat));
}

QString text_of(const SignOff& sign_off) {
    const QString signature = signature_of(sign_off.reviewer, sign_off.time);
    if (sign_off.lapse.empty()) return ReviewWords::tr("Signed: %1").arg(signature);
    const QString form = sign_off.verdict == Verdict::approved
                             ? ReviewWords::tr("The approval (%1) has lapsed: %2.")
                             : ReviewWords::tr("The rejection (%1) has lapsed: %2.");
    return form.arg(signature, translated(sign_off.lapse));
}

QString text_of(ReviewState state) {
    switch (state) {
        case ReviewState::approved:
            return ReviewWords::tr("Approved");
        case ReviewState::rejected:
            return ReviewWords::tr("Rejected");
        case ReviewState::lapsed:
            return ReviewWords::tr("Lapsed");
        case ReviewState::open:
            break;
    }
    return {};
}

}  // namespace nearmiss::editor
