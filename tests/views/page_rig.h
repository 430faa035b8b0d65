#pragma once

#include "views/look/theme.h"
#include "views/page/document.h"
#include "views/page/page.h"

#include <QAbstractButton>
#include <QLabel>
#include <QRegularExpression>
#include <QTest>

namespace lacuna::test {

/// A page on show, joined to a Document as in the window. A test may change `scene`, and then settle.
template <typename PageType>
struct PageRig {
    Background background;
    Document document;
    PageType page{background};
    Scene scene;

    explicit PageRig(Scene start) : scene(std::move(start)) {
        applyTheme(Appearance::Light);
        document.obey(&page);
        QObject::connect(&document, &Document::sceneChanged, &page,
                         [this](const Scene& changed) { page.setScene(scene = changed); });
        page.resize(720, 600);
        page.show();
        settle();
    }

    /// Shows the scene, and waits for the work that it starts.
    void settle() {
        document.borrow(scene);
        QVERIFY(QTest::qWaitFor([this] { return !background.busy(); }, 60'000));
        QCoreApplication::processEvents();
    }

    /// The widget of this name that is on show.
    template <typename Widget>
    Widget& shown(const QString& name) {
        for (Widget* widget : page.template findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("Nothing on show is named " + name.toStdString());
    }

    /// Whether the page says something, and nothing that betrays a number or a job gone wrong.
    bool readsSensibly() {
        QStringList texts;
        for (const QLabel* label : page.template findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text() : QString());
        }
        page.grab();
        return !texts.join(QString()).isEmpty() &&
               !texts.join(' ').contains(QRegularExpression("nan|inf\\b|Stopped|Working"));
    }

    QString text(const QString& name) { return shown<QLabel>(name).text(); }

    void click(QWidget& widget, QPoint position = {}) {
        QTest::mouseClick(&widget, Qt::LeftButton, {}, position);
        settle();
    }

    void click(const QString& button) { click(shown<QAbstractButton>(button)); }
};

} // namespace lacuna::test
