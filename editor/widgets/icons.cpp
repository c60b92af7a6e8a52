#include <QApplication>
#include <QBuffer>
#include <QFile>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

#include "editor/widgets/theme.h"

namespace nearmiss::editor {
namespace {

/// The colour in the files that stands for the theme's text colour.
constexpr auto neutral = "#d5dae1";

/// Takes its colour when it is painted, so that icons follow a change of theme.
class ThemedIconEngine final : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(name_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QString colour = QApplication::palette().color(group, QPalette::ButtonText).name();
        const int side = std::min(size.width(), size.height());
        const QString key = name_ + colour + QString::number(side);
        QPixmap picture;
        if (QPixmapCache::find(key, &picture)) return picture;
        QFile file("icons:" + name_ + ".svg");
        QByteArray drawing =
            file.open(QFile::ReadOnly) ? file.readAll().replace(neutral, colour.toLatin1()) : QByteArray();
        QBuffer buffer(&drawing);
        QImageReader reader(&buffer, "svg");
        reader.setScaledSize({side, side});
        picture = QPixmap::fromImage(reader.read());
        QPixmapCache::insert(key, picture);
        return picture;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString name_;
};

}  // namespace

QIcon themed_icon(const QString& name) {
    return QIcon(new ThemedIconEngine(name));
}

QIcon swatch_of(Colour colour) {
    QPixmap patch(32, 32);
    patch.fill(Qt::transparent);
    QPainter painter(&patch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen({colour_of(colour).darker(140), 2});
    painter.setBrush(colour_of(colour));
    painter.drawRoundedRect(6, 6, 20, 20, 5, 5);
    painter.end();
    return patch;
}

}  // namespace nearmiss::editor
