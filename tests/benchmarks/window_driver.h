#pragma once

#include "app/window/main_window.h"
#include "model/core/parallel.h"
#include "model/core/random.h"
#include "model/scene/samples.h"
#include "views/look/segmented_control.h"
#include "views/table/ratings_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>

#include <iostream>

namespace lacuna {

/// The real window on one file, and the inputs that the benchmarks give it.
class WindowDriver {
public:
    /// With no file it shows the class sample.
    explicit WindowDriver(const QString& file) {
        window_.fitTo({1280, 720});
        window_.show();
        window_.start({.source = {file}, .sample = file.isEmpty() ? allSamples()[0].name : QString()});
    }

    MainWindow& window() { return window_; }
    Document& document() { return window_.document(); }
    RatingsView& table() { return *window_.findChild<RatingsView*>(); }
    QString scratchFile(const QString& name) const { return state_.filePath(name); }

    void moveK(int repeat) {
        QTest::keyClick(control<QSlider>("k"), repeat % 4 < 2 ? Qt::Key_Right : Qt::Key_Left);
    }

    void switchMethod(int repeat) {
        const auto buttons = control<SegmentedControl>("method-switch")->findChildren<QAbstractButton*>();
        QTest::mouseClick(buttons[1 - repeat % 2], Qt::LeftButton);
    }

    void selectAnywhere() {
        const Ratings& ratings = document().scene().ratings;
        document().select({random_.below(ratings.userCount()), random_.below(ratings.itemCount())});
    }

    void selectKnown() {
        const Ratings& ratings = document().scene().ratings;
        const int user = random_.below(ratings.userCount());
        document().select({user, ratings.ofUser(user).columns().front()});
    }

    void type(int repeat) {
        QTest::keyClick(&table(), char('1' + repeat % 5));
        QCoreApplication::processEvents();
        QTest::keyClick(table().focusWidget(), Qt::Key_Return);
    }

    template <typename Value>
    void set(Value Settings::* member, Value value) {
        Settings settings = document().scene().settings;
        settings.*member = value;
        document().setSettings(settings);
    }

private:
    template <typename Widget>
    Widget* control(const QString& name) const {
        return window_.findChild<QWidget*>("settings-panel")->findChild<QWidget*>(name)->findChild<Widget*>();
    }

    QTemporaryDir state_;
    MainWindow window_{state_.path()};
    Random random_{1};
};

/// The whole of a program that prints as JSON what `measure(file)` returns.
template <typename Measure>
int printWindowBench(int argc, char** argv, Measure measure) try {
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    limitThreads(2);
    std::cout << QJsonDocument(measure(QApplication::arguments().value(1))).toJson().toStdString();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

} // namespace lacuna
