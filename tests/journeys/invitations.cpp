#include "tests/journeys/invitations.h"

#include "model/methods/catalogue.h"
#include "model/scene/options.h"
#include "views/compare/pair_sheet.h"
#include "views/plots/heatmap.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QKeySequence>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTest>

namespace lacuna::test {
namespace {

void typeSetting(Driver& user, const Setting& setting, const QString& value) {
    if (setting.name == "min-overlap" && user.scene().page == PageId::Compare) {
        user.shown<QSpinBox>("sharedMinOverlap").setFocus();
    } else {
        if (!setting.basic) {
            user.click(user.shown<QAbstractButton>("more-options"));
        }
        if (setting.kind == Setting::Kind::Choice) {
            return user.choose(setting.name, value);
        }
        user.find<QWidget>(setting.name, "settings-panel").findChild<QLineEdit*>()->setFocus();
    }
    user.press(QKeySequence::SelectAll);
    user.type(value);
    user.press(Qt::Key_Return);
    if (auto* more = user.findShown<QAbstractButton>("more-options"); more && more->isChecked()) {
        user.click(*more);
    }
}

void chooseOption(Driver& user, const QString& key, const QVariant& value) {
    if (auto* buttons = user.findShown<SegmentedControl>(key)) {
        user.click(*buttons->findChild<QAbstractButton*>(value.toString()));
    } else if (key == option::recommendLength.key()) {
        user.shown<QSpinBox>("listLength").setValue(value.toInt());
        user.settle();
    } else if (auto* rankers = user.findShown<QComboBox>("ranker" + key.section('/', 1))) {
        const int wanted = placeNamed(listChoices(), value.toString(), "list");
        for (int presses = 0; presses < wanted && rankers->currentIndex() < wanted; ++presses) {
            QTest::keyClick(rankers, Qt::Key_Down);
        }
        user.settle();
    } else {
        QTest::keyClick(&user.shown<QSlider>("scrub"), value.isValid() ? Qt::Key_Right : Qt::Key_End);
        user.settle();
    }
}

void typeRatings(Driver& user, const Ratings& wanted) {
    for (const Cell cell : allCells(wanted)) {
        if (const std::optional<double> rating = wanted.at(cell); rating != user.scene().ratings.at(cell)) {
            if (auto* sheet = user.findShown<PairSheet>("sheetA")) {
                sheet->setFocus();
                QTest::mouseClick(
                    sheet, Qt::LeftButton, {},
                    sheet->rectOf(cell.user == user.scene().pair->first ? 0 : 1, cell.item).center());
            } else {
                user.clickCell(cell);
            }
            user.type(rating ? exactText(*rating) : QString());
            user.press(rating ? Qt::Key_Return : Qt::Key_Delete);
        }
    }
}

void moveSelection(Driver& user, Cell wanted) {
    for (Cell at = *user.scene().selection; at != wanted; at = *user.scene().selection) {
        user.press(Qt::ALT | (at.user < wanted.user   ? Qt::Key_Down
                              : at.user > wanted.user ? Qt::Key_Up
                              : at.item < wanted.item ? Qt::Key_Right
                                                      : Qt::Key_Left));
    }
}

} // namespace

void doAsInvited(Driver& user, const LessonBar& bar, const Scene& wanted) {
    const Scene before = user.scene();
    const QString words = bar.narration().invitation.text();
    if (const QString answer = bar.narration().answer.text(); !answer.isEmpty()) {
        user.type(answer);
        return user.press(Qt::Key_Return);
    }
    if (words.contains("Show me")) {
        return user.click(user.shown<QAbstractButton>("lesson-next"));
    }
    if (const auto shortcut = QRegularExpression(R"(Ctrl\+\S)").match(words); shortcut.hasMatch()) {
        for (int slide = bar.slide(), presses = 0; bar.slide() == slide && presses < 3; ++presses) {
            user.press(QKeySequence(shortcut.captured()));
        }
        return;
    }
    if (wanted.page != before.page) {
        return user.trigger("page-" + nameOf(wanted.page));
    }
    for (const Setting& setting : allSettings()) {
        if (setting.get(wanted.settings) != setting.get(before.settings)) {
            typeSetting(user, setting, setting.get(wanted.settings));
        }
    }
    for (const QString& key : before.options.keys() + wanted.options.keys()) {
        if (user.scene().options.value(key) != wanted.options.value(key)) {
            chooseOption(user, key, wanted.options.value(key));
        }
    }
    typeRatings(user, wanted.ratings);
    if (wanted.pair != before.pair) {
        auto& map = user.shown<Heatmap>("similarityMap");
        QTest::mouseClick(&map, Qt::LeftButton, {},
                          map.rectOf({wanted.pair->second, wanted.pair->first}).center().toPoint());
        user.settle();
    } else if (wanted.selection != before.selection) {
        moveSelection(user, *wanted.selection);
    }
}

} // namespace lacuna::test
