#include "views/look/icons.h"

#include "views/look/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace lacuna {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString path, ColourRole colour) : path_(std::move(path)), colour_(colour) {}

    QIconEngine* clone() const override { return new TintedIconEngine(path_, colour_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        if (!picture.isNull()) {
            QPainter painter(&picture);
            QSvgRenderer(path_).render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(),
                             blend(colourOf(colour_), theme().window, mode == QIcon::Disabled ? 0.6 : 0));
        }
        return picture;
    }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString path_;
    ColourRole colour_;
};

} // namespace

QIcon themedIcon(const QString& name, ColourRole colour) {
    return QIcon(new TintedIconEngine(":/resources/icons/" + name + ".svg", colour));
}

} // namespace lacuna
