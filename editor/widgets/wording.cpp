#include "editor/widgets/wording.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>
#include <QSettings>

#include "editor/widgets/language.h"
#include "editor/widgets/result_words.h"

namespace nearmiss::editor {
namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

constexpr auto mph_key = "units/mph";

/// Reading the settings for each number would slow playback.
bool& mph_choice() {
    static bool mph = QSettings().value(mph_key).toBool();
    return mph;
}

}  // namespace

SpeedUnit speed_unit() {
    constexpr double metres_per_mile = 1609.344;
    return uses_mph() ? SpeedUnit{"mph", 3600 / metres_per_mile} : SpeedUnit{"km/h", 3.6};
}

bool uses_mph() {
    return mph_choice();
}

void use_mph(bool mph) {
    mph_choice() = mph;
    QSettings().setValue(mph_key, mph);
}

QString text_of(ActorType type) {
    switch (type) {
        case ActorType::car:
            return Wording::tr("Car");
        case ActorType::van:
            return Wording::tr("Van");
        case ActorType::truck:
            return Wording::tr("Truck");
        case ActorType::bus:
            return Wording::tr("Bus");
        case ActorType::motorbike:
            return Wording::tr("Motorbike");
        case ActorType::bicycle:
            return Wording::tr("Bicycle");
        case ActorType::pedestrian:
            return Wording::tr("Pedestrian");
        case ActorType::animal:
            return Wording::tr("Animal");
        case ActorType::object:
            break;
    }
    return Wording::tr("Object");
}

QString text_of(TestStatus status) {
    if (status == TestStatus::not_tested) return Wording::tr("Not tested");
    return status == TestStatus::pass ? Wording::tr("Pass") : Wording::tr("Fail");
}

QString icon_of(TestStatus status) {
    if (status == TestStatus::not_tested) return "warning";
    return status == TestStatus::pass ? "met" : "fault";
}

QString text_of(const Finding& finding) {
    return translated(describe(finding));
}

QString text_of(const Note& note) {
    const QString when = time_text(note.frame);
    const QString where = note.actor.empty() ? when : when + ", " + QString::fromStdString(note.actor);
    return Wording::tr("%1: %2").arg(where, QString::fromStdString(note.text));
}

QString text_of(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

std::filesystem::path path_of(const QString& text) {
    return QFile::encodeName(text).toStdString();
}

QString text_of(Metric metric) {
    switch (metric) {
        case Metric::speed:
            return Wording::tr("Speed");
        case Metric::acceleration:
            return Wording::tr("Acceleration");
        case Metric::jerk:
            return Wording::tr("Jerk");
        case Metric::clearance:
            return Wording::tr("Clearance");
        case Metric::ttc:
            return Wording::tr("TTC");
        case Metric::pet:
            return Wording::tr("PET");
        case Metric::headway:
            return Wording::tr("Headway");
        case Metric::drac:
            return Wording::tr("DRAC");
        case Metric::rss_margin:
            break;
    }
    return Wording::tr("RSS margin");
}

QString value_text(Metric metric, double value) {
    const QString number = number_text(value, 1);
    switch (metric) {
        case Metric::speed:
            return speed_text(value);
        case Metric::acceleration:
        case Metric::drac:
            return Wording::tr("%1 m/s²").arg(number);
        case Metric::jerk:
            return Wording::tr("%1 m/s³").arg(number);
        case Metric::clearance:
        case Metric::rss_margin:
            return Wording::tr("%1 m").arg(number);
        case Metric::ttc:
        case Metric::pet:
        case Metric::headway:
            break;
    }
    return Wording::tr("%1 s").arg(number);
}

QString number_text(double value, int decimals) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const bool rounds_to_zero = std::abs(value) * std::pow(10, decimals) < 0.5;
    return locale.toString(rounds_to_zero ? 0 : value, 'f', decimals);
}

QString time_text(int frame) {
    return Wording::tr("%1 s").arg(number_text(time_of(frame), 1));
}

QString speed_text(double metres_per_second) {
    const SpeedUnit unit = speed_unit();
    return number_text(metres_per_second * unit.per_metre_per_second, 0) + " " + unit.symbol;
}

QString menu_text(QString text) {
    return text.replace("&", "&&");
}

QString tooltip_text(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

}  // namespace nearmiss::editor
