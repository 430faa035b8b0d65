#include "model/core/random.h"
#include "model/io/write.h"
#include "model/scene/workspace.h"
#include "tests/journeys/driver.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QDir>
#include <QDirIterator>
#include <QProcess>

#include <filesystem>
#include <iostream>

namespace lacuna::test {

/// Each test starts this program again as a victim, which edits a workspace until it is killed.
class CrashTest : public QObject {
    Q_OBJECT

    enum class Fate { KilledIdle, KilledSaving, DiesAsTheEditShows };

private Q_SLOTS:
    void initTestCase() {
        if (qEnvironmentVariableIsSet("LACUNA_VICTIM_FOLDER")) {
            beTheVictim(qEnvironmentVariable("LACUNA_VICTIM_FOLDER"),
                        Fate(qEnvironmentVariableIntValue("LACUNA_VICTIM_FATE")));
        }
    }

    void unsavedEditsComeBack() {
        const QTemporaryDir folder;
        const QString workspace = folder.filePath("work.lacuna");
        saveWorkspace(workspace, {.ratings = melbourne()});
        const auto victim = startVictim(folder.path(), Fate::KilledIdle);
        QVERIFY(victim);
        QVERIFY2(!offersRecovery(folder.path()), "A window that is still running keeps its own copy");
        victim->kill();
        victim->waitForFinished();
        {
            Driver user(folder.path());
            user.answer("Not now");
            user.trigger("quit");
        }
        {
            Driver user(folder.path());
            user.answer("Restore");
            QVERIFY(sameTable(user.scene().ratings, melbourne().with({{{0, 0}, 101}})));
            QVERIFY(user.window().isWindowModified());
            user.trigger("transpose");
        }
        // That window ended with no close, as in a second crash.
        {
            Driver user(folder.path());
            user.answer("Restore");
            QVERIFY(sameTable(user.scene().ratings, melbourne().with({{{0, 0}, 101}}).transposed()));
            user.press(QKeySequence::Save);
            QCOMPARE(loadWorkspace(workspace).ratings.at({0, 0}), 101.0);
        }
        QVERIFY(!offersRecovery(folder.path()));
        QVERIFY(QDir(folder.filePath("recovery")).isEmpty());
    }

    /// The table is large enough that its copy has barely begun.
    void anEditIsSafeBeforeItIsSeen() {
        const QTemporaryDir folder;
        const Ratings ratings = randomTable(1000, 600, 0.5, 1);
        saveWorkspace(folder.filePath("work.lacuna"), {.ratings = ratings});
        const auto victim = startVictim(folder.path(), Fate::DiesAsTheEditShows);
        QVERIFY(victim);
        victim->waitForFinished();
        Driver user(folder.path());
        user.answer("Restore");
        QVERIFY(sameTable(user.scene().ratings, ratings.with({{{0, 0}, 101}})));
    }

    void aLargeTableWithNoFileIsCopiedAhead() {
        const QTemporaryDir folder;
        const Ratings ratings = randomTable(1000, 600, 0.5, 1);
        const auto openWithAnOption = [&](Driver& user) {
            writeRatings(folder.filePath("list.csv"), ratings, Layout::Long);
            user.window().opener().open(
                {.source = {folder.filePath("list.csv")}, .options = {.layout = Layout::Long}});
            user.settle();
        };
        {
            Driver user(folder.path());
            openWithAnOption(user);
            QVERIFY(QDirIterator(folder.filePath("recovery"), {"opened.lacuna"}, QDir::Files,
                                 QDirIterator::Subdirectories)
                        .hasNext());
            user.trigger("quit");
        }
        QVERIFY(QDir(folder.filePath("recovery")).isEmpty());
        Ratings expected;
        {
            Driver user(folder.path());
            openWithAnOption(user);
            user.trigger("transpose");
            expected = user.scene().ratings;
        }
        Driver user(folder.path());
        user.answer("Restore");
        QVERIFY(sameTable(user.scene().ratings, expected));
    }

    void undoingASavedEditComesBackToo() {
        const QTemporaryDir folder;
        Ratings expected;
        {
            Driver user(folder.path());
            user.trigger("remove-user");
            expected = user.scene().ratings;
            user.trigger("add-item");
            user.trigger("save");
            user.chooseFile(folder.filePath("work.lacuna"));
            user.trigger("undo");
        }
        Driver user(folder.path());
        user.answer("Restore");
        QVERIFY(sameTable(user.scene().ratings, expected));
    }

    void editsThatWereLetGoStayGone() {
        const QTemporaryDir folder;
        {
            Driver user(folder.path());
            user.trigger("transpose");
            user.trigger("quit");
            user.answer("Discard");
        }
        QVERIFY(QDir(folder.filePath("recovery")).isEmpty());
        QVERIFY(!offersRecovery(folder.path()));
    }

    void editsOutliveTheFileThatWasOpened() {
        for (const bool goneFirst : {true, false}) {
            const QTemporaryDir folder;
            {
                Driver user(folder.path());
                user.open(melbourne());
                QVERIFY(!goneFirst || QFile::remove(user.path("ratings.csv")));
                user.trigger("transpose");
            }
            Driver user(folder.path());
            user.answer("Restore");
            QVERIFY(sameTable(user.scene().ratings, melbourne().transposed()));
        }
    }

    void editsThatWereUndoneAreNotOffered() {
        const QTemporaryDir folder;
        {
            Driver user(folder.path());
            user.trigger("transpose");
            user.trigger("undo");
        }
        QVERIFY(!offersRecovery(folder.path()));
    }

    void aLockThatNoProgramHoldsIsCleared() {
        for (const QByteArray lock : {"", "4242\nlacuna\nlab-pc-17\n0123456789abcdef\n\n"}) {
            const ScratchFolder folder;
            std::filesystem::copy(LACUNA_SOURCE_DIR "/tests/saved/1.1.0", folder.path({}).toStdString(),
                                  std::filesystem::copy_options::recursive);
            folder.write("recovery/killed.lock", lock);
            Driver user(folder.path({}));
            user.answer("Restore");
            QCOMPARE(user.scene().ratings.at(user.cell("Ben", "2")), 3.5);
        }
    }

    void anOldCrashDoesNotReplaceNewerWork() {
        const ScratchFolder folder;
        const QString workspace = folder.path("work.lacuna");
        saveWorkspace(workspace, {.ratings = melbourne()});
        {
            Driver user(folder.path({}));
            user.open(workspace);
            user.window().document().setSettings({.k = 2});
            user.settle();
        }
        const Ratings newer = randomTable(9, 9, 0.5, 1);
        saveWorkspace(workspace, {.ratings = newer});
        Driver user(folder.path({}));
        user.answer("Restore");
        QCOMPARE(user.scene().settings.k, 2);
        user.trigger("save");
        user.answer("Save as…");
        user.chooseFile(folder.path("restored.lacuna"));
        QVERIFY(sameTable(loadWorkspace(workspace).ratings, newer));
        QVERIFY(sameTable(loadWorkspace(folder.path("restored.lacuna")).ratings, melbourne()));
    }

    void aKilledSaveLeavesAWholeFile() {
        const Ratings ratings = randomTable(600, 400, 0.5, 1);
        Random random(1);
        for (int round = 0; round < 4; ++round) {
            const QTemporaryDir folder;
            const QString workspace = folder.filePath("work.lacuna");
            saveWorkspace(workspace, {.ratings = ratings});
            const auto victim = startVictim(folder.path(), Fate::KilledSaving);
            QVERIFY(victim);
            QTest::qSleep(random.below(100));
            victim->kill();
            victim->waitForFinished();
            const Ratings left = loadWorkspace(workspace).ratings;
            QVERIFY(left.at({0, 0}) > 100.0);
            QVERIFY(sameTable(left.without({0, 0}), ratings.without({0, 0})));
        }
    }

private:
    static bool offersRecovery(const QString& folder) {
        const Driver user(folder);
        return Driver::dialog() != nullptr;
    }

    /// Returns once the victim has made its first edit, and saved it if it is to be killed saving.
    static std::unique_ptr<QProcess> startVictim(const QString& folder, Fate fate) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LACUNA_VICTIM_FOLDER", folder);
        environment.insert("LACUNA_VICTIM_FATE", QString::number(int(fate)));
        auto victim = std::make_unique<QProcess>();
        victim->setProcessEnvironment(environment);
        victim->start(QApplication::applicationFilePath(), {"crash"});
        while (victim->waitForReadyRead(120'000)) {
            if (victim->readAll().contains("edited")) {
                return victim;
            }
        }
        return nullptr;
    }

    static void beTheVictim(const QString& folder, Fate fate) {
        Driver user(folder);
        user.open(folder + "/work.lacuna");
        user.clickCell({0, 0});
        user.type("101");
        if (fate == Fate::DiesAsTheEditShows) {
            connect(&user.model(), &RatingsModel::dataChanged, [] {
                std::cout << "edited\n" << std::flush;
                std::_Exit(1);
            });
        }
        const bool saves = fate == Fate::KilledSaving;
        user.press(Qt::Key_Return);
        if (saves) {
            user.trigger("save");
        }
        std::cout << "edited\n" << std::flush;
        // A queue of saves keeps a write under way at almost every moment.
        for (int save = 0; saves && save < 1000; ++save) {
            user.window().saver().save();
        }
        QTest::qWait(120'000);
        QFAIL("The victim was not killed");
    }
};

LACUNA_TEST(CrashTest)

} // namespace lacuna::test

#include "crash_test.moc"
