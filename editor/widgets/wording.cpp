#include "editor/widgets/wording.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>

namespace nearmiss::editor {
namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

}  // namespace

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

QString text_of(const Finding& finding) {
    const QString actor = QString::fromStdString(finding.actor);
    switch (finding.kind) {
        case FindingKind::contact:
            return Wording::tr("%1 and %2 collide").arg(actor, QString::fromStdString(finding.other));
        case FindingKind::off_road:
            break;
    }
    return Wording::tr("%1 leaves the road").arg(actor);
}

QString text_of(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

std::filesystem::path path_of(const QString& text) {
    return QFile::encodeName(text).toStdString();
}

QString time_text(int frame) {
    return Wording::tr("%1 s").arg(QLocale().toString(time_of(frame), 'f', 1));
}

QString speed_text(double metres_per_second) {
    return Wording::tr("%1 km/h").arg(
        QLocale().toString(qRound(metres_per_second * kmh_per_metre_per_second)));
}

QString menu_text(QString text) {
    return text.replace("&", "&&");
}

}  // namespace nearmiss::editor
