#include "model/core/parallel.h"
#include "model/core/random.h"
#include "model/methods/catalogue.h"
#include "model/scene/workspace.h"
#include "tests/model/reading_support.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/tables.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace lacuna::test {

class WriteTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    const QString out_ = folder_.path("out.csv");

    static Names someNames(Random& random, bool awkward) {
        static const QStringList odd{
            "Mean", "Total",  "user",   "item",    "rating",  "title", "Time",    "Max",   "NA",    "=1+1",
            "'=a",  "@home",  "-3",     "-x",      "+1",      "a,b",   "a;b",     "\"q\"", "a\\\"", "# one",
            "%1",   "```",    "---",    "Zoë",     "007",     "7",     "2.5",     "1,5",   "a b c", "a::b",
            "<b>x", "Q: [a]", "Q: [b]", "a q [a]", "a q [b]", "Why?",  "4 stars", "Age",   "sep=;", "a|b"};
        static const QStringList plain{"Ada", "Ben Lee", "Cy", "1",    "2", "3",
                                       "4",   "5",       "10", "Up 2", "x", "y"};
        QStringList ids;
        for (int count = 1 + random.below(8); count > 0; --count) {
            const QStringList& pool = awkward ? odd : plain;
            ids << pool[random.below(int(pool.size()))];
        }
        ids.removeDuplicates();
        return Names(ids);
    }

    static Ratings anyTable(int seed) {
        const std::vector<std::vector<double>> scales{
            {1, 2, 3, 4, 5}, {0, 1, 2}, {-1, 0, 3}, {1, 2, 99}, {0.1 + 0.2, 1.234, 1e-9, -1e12},
            {1, 1.5, 10}};
        Random random(seed);
        const Names users = someNames(random, seed % 2 == 0);
        const Names items = someNames(random, seed % 4 == 0);
        const std::vector<double>& scale = scales[random.below(int(scales.size()))];
        const double density = random.below(2) == 0 ? 1 : 0.5;
        std::vector<Rating> ratings;
        for (int user = 0; user < users.size(); ++user) {
            for (int item = 0; item < items.size(); ++item) {
                if (random.uniform() < density || (user + 1 == users.size() && item == 0)) {
                    ratings.push_back({user, item, scale[random.below(int(scale.size()))],
                                       seed % 3 * (user + 1) * Time(1000)});
                }
            }
        }
        return {users, items, ratings};
    }

    static QString contents(const Ratings& ratings) {
        QStringList users = ratings.users().ids();
        QStringList items = ratings.items().ids();
        users.sort();
        items.sort();
        return users.join('|') + " by " + items.join('|') + ": " + ratingsText(ratings);
    }

    QString readBack() const try {
        return contents(readRatings(out_).ratings);
    } catch (const DataError& error) {
        return error.message();
    }

    static Scene preparedScene() {
        const Ratings ratings(Names({"Ada", "Zoë", "New"}), Names({"1", "2"}, {"Alien", ""}),
                              {{0, 0, 4.5, 100'000}, {0, 1, 0, 200'000}, {1, 1, -2.25, 300'000}});
        return {"Week 3",
                ratings,
                {.similarity = Measure::Method2, .k = 2, .scale = Scale{-5, 5}},
                Cell{1, 0},
                Pair{Axis::Items, 0, 1},
                PageId::Compare,
                {3, true},
                {{"table/filled", true}, {"compare/view", "ranks"}}};
    }

    static void compareScenes(const Scene& actual, const Scene& expected) {
        const auto all = [](const Ratings& ratings) {
            std::vector<Rating> list;
            ratings.forEach([&](const Rating& rating) { list.push_back(rating); });
            return list;
        };
        QVERIFY(all(actual.ratings) == all(expected.ratings));
        QCOMPARE(actual.ratings.users().ids(), expected.ratings.users().ids());
        QCOMPARE(actual.ratings.items().ids(), expected.ratings.items().ids());
        QCOMPARE(actual.ratings.items().titles(), expected.ratings.items().titles());
        QVERIFY(std::tie(actual.title, actual.settings, actual.selection, actual.pair, actual.page,
                         actual.precision) == std::tie(expected.title, expected.settings, expected.selection,
                                                       expected.pair, expected.page, expected.precision));
        QCOMPARE(actual.options, expected.options);
    }

private Q_SLOTS:
    void whatIsWrittenReadsBack() {
        QStringList failures;
        for (int seed = 0; seed < 600; ++seed) {
            const Ratings ratings = anyTable(seed);
            for (const Layout layout : {Layout::Wide, Layout::Long}) {
                writeRatings(out_, ratings, layout);
                if (readBack() != contents(ratings)) {
                    failures << folder_.read("out.csv") + readBack();
                }
            }
        }
        QVERIFY2(failures.isEmpty(),
                 qPrintable(QString::number(failures.size()) + '\n' + failures.mid(0, 8).join("\n\n")));
    }

    void filledTablesReadBackExactly() {
        const Ratings ratings = randomTable(150, 120, 0.1, 1);
        const auto predictor = fit(ratings, {});
        for (const FilledStyle style : {FilledStyle::Table, FilledStyle::MarkedList}) {
            writeFilled(out_, *predictor, style);
            const Ratings filled = readRatings(out_).ratings;
            QCOMPARE(filled.size(), 150 * 120);
            for (int user = 0; user < 150; user += 7) {
                const Cell cell{user, user % 120};
                const auto read =
                    filled.at(cellOf(filled, ratings.users().id(user), ratings.items().id(cell.item)));
                LACUNA_NEAR(*read, ratings.at(cell).value_or(predictor->predict(cell).value), 1e-12);
            }
        }
    }

    void numbersKeepTheirDigitsAndOrderOnAnyThreads() {
        const auto at = [](int row, int column) {
            return -1.2345678901234567e-200 * (row * column % 5000 + 1);
        };
        const NamedMatrix matrix{"n", QStringList(3000, "r"), QStringList(40, "c"), at};
        for (const int threads : {1, 5, 0}) {
            limitThreads(threads);
            writeMatrix(out_, matrix);
            const QByteArrayList lines = folder_.read("out.csv").split('\n');
            QCOMPARE(lines.size(), 3002);
            for (int row = 0; row < 3000; ++row) {
                const int column = row % 40;
                QVERIFY(lines[row + 1].split(',')[column + 1].toDouble() == at(row, column));
            }
        }
    }

    void marksWhereEachValueCameFrom() {
        writeFilled(out_, *fit(table("user,x,y\nA,4,2\nB,4,\nNew,,"), {}), FilledStyle::MarkedList);
        QCOMPARE(folder_.read("out.csv"), "user,item,rating,source\nA,x,4,known\nA,y,2,known\nB,x,4,known\n"
                                          "B,y,2,imputed\nNew,x,4,fallback\nNew,y,2,fallback\n");
    }

    void writesSimilaritiesWithGaps() {
        const Similarities similarities(table("user,x,y\nA,4,\nB,1,2\nC,,2"), Axis::Users,
                                        {.similarity = Measure::Method2});
        writeSimilarities(out_, similarities, Quantity::Distance);
        QCOMPARE(folder_.read("out.csv"), "user,A,B,C\nA,0,18,\nB,18,0,0\nC,,0,0\n");
    }

    void keepsNamesFromBeingFormulas() {
        writeMatrix(out_, {"item", {"=1+1", "-2", "é, b"}, {"@a"}, [](int row, int) { return row / 2.0; }});
        QCOMPARE(folder_.read("out.csv"), "\xef\xbb\xbfitem,'@a\n'=1+1,0\n-2,0.5\n\"é, b\",1\n");
    }

    void refusesWhatIsTooLarge() {
        const QStringList many(20'000, "x");
        QVERIFY_THROWS_EXCEPTION(DataError, writeMatrix(folder_.path("big.csv"), {"", many, many, {}}));
        QVERIFY(!QFile::exists(folder_.path("big.csv")));
    }

    void aFailedWriteLeavesTheOldFile() {
        const ScratchFolder folder;
        const QString path = folder.write("kept.csv", "old");
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeFile(path, [](QIODevice& device) {
                                     device.write("half");
                                     throw Cancelled();
                                 }));
        QVERIFY_THROWS_EXCEPTION(DataError, writeFile(folder.path("no/such.csv"), "new"));
#ifdef Q_OS_UNIX
        // A limit on file size fails as a full disk does.
        rlimit sizes{};
        getrlimit(RLIMIT_FSIZE, &sizes);
        const rlimit small{100, sizes.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        for (const int size : {200, 200'000}) {
            bool refused = false;
            setrlimit(RLIMIT_FSIZE, &small);
            try {
                writeFile(path, QByteArray(size, 'x'));
            } catch (const DataError&) {
                refused = true;
            }
            setrlimit(RLIMIT_FSIZE, &sizes);
            QVERIFY(refused);
        }
#endif
        QCOMPARE(folder.read("kept.csv"), "old");
        QCOMPARE(QDir(folder.path("")).entryList(QDir::Files | QDir::Hidden), QStringList("kept.csv"));
    }

    void workspacesComeBackWhole() {
        const QString path = folder_.path("scene.lacuna");
        std::vector<Scene> scenes{{}, preparedScene()};
        for (int seed = 0; seed < 20; ++seed) {
            scenes.push_back({"", seed % 2 == 0 ? anyTable(seed) : anyTable(seed).transposed()});
        }
        for (const Scene& scene : scenes) {
            saveWorkspace(path, scene);
            compareScenes(loadWorkspace(path), scene);
        }
    }

    void eachWorkspaceFormatStillOpens() {
        for (int format = 1; format <= workspaceFormat; ++format) {
            const QString path =
                QString(LACUNA_SOURCE_DIR "/tests/fuzz/seeds/workspace/format-%1.lacuna").arg(format);
            compareScenes(loadWorkspace(path), preparedScene());
        }
    }

    /// Saved by the window of version 1.0.0, after one cell was typed in and one cleared.
    void anEditedWorkspaceOfTheFirstReleaseOpensWhole() {
        const Ratings ratings(Names({"Ada", "Ben", "Zoë"}),
                              Names({"1", "2", "3"}, {"Alien", "Fly, The", "千と千尋"}),
                              {{0, 1, 3.5, 1'000'000'100'000},
                               {1, 0, 4, 1'000'000'200'000},
                               {1, 1, 4.5, timeOfEdits},
                               {1, 2, 0, 1'000'000'300'000},
                               {2, 1, 1, 1'000'000'400'000},
                               {2, 2, 2, 1'000'000'500'000}});
        compareScenes(loadWorkspace(LACUNA_SOURCE_DIR "/tests/fuzz/seeds/workspace/format-1-edited.lacuna"),
                      {.title = "ratings.csv",
                       .ratings = ratings,
                       .settings = changed({}, {{"similarity", "method2"}, {"k", "2"}, {"centre", "mean"}}),
                       .selection = Cell{2, 0},
                       .page = PageId::Compare,
                       .options = {{"table/filled", true}}});
    }

    void refusesNewerAndDamagedWorkspaces() {
        saveWorkspace(folder_.path("whole.lacuna"), preparedScene());
        const QByteArray whole = folder_.read("whole.lacuna");
        const auto refusal = [&](const QByteArray& bytes) {
            try {
                return loadWorkspace(folder_.write("other.lacuna", bytes)).title;
            } catch (const DataError& error) {
                return error.message();
            }
        };
        LACUNA_SAYS(refusal(QByteArray(whole).replace("format 2", "format 3")), "newer Lacuna");
        LACUNA_SAYS(refusal("user,x\nA,1\n"), "not a Lacuna workspace");
        LACUNA_SAYS(outcomeOf(whole), "ends in .lacuna");
        for (qsizetype size = whole.indexOf('\n'); size < whole.size(); size += 7) {
            LACUNA_SAYS(refusal(whole.left(size)), "damaged or cut short");
        }
    }
};

LACUNA_TEST(WriteTest)

} // namespace lacuna::test

#include "write_test.moc"
