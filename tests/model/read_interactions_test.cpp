#include "model/core/random.h"
#include "model/io/preview.h"
#include "model/io/roles.h"
#include "model/io/write.h"
#include "tests/model/reading_support.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

#include <cmath>

namespace lacuna::test {

class ReadInteractionsTest : public QObject {
    Q_OBJECT

    /// As outcomeOf, after "counts " if it opens as interactions.
    static QString opened(const Source& source, const ReadOptions& options = {}) {
        const bool counts = previewRatings(source, options).ratings.holdsInteractions();
        return (counts ? "counts " : "") + outcomeOf(source, options);
    }

    static QString opened(const QByteArray& bytes, const QString& options = {}) {
        return opened(Source{{}, bytes}, readOptionsIn(options));
    }

    static void add(const char* name, const QByteArray& bytes, const QString& expected,
                    const QString& options = {}) {
        QTest::newRow(name) << bytes << expected << options;
    }

    static void addColumns() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("options");
    }

    /// A list under the heading "rating", with a pair of its own for each value.
    static QByteArray listOf(const std::vector<double>& values) {
        QByteArray list = "user,item,rating\n";
        for (int line = 0; const double value : values) {
            list += QString("u%1,i%2,%3\n").arg(line / 7).arg(line % 7).arg(value).toUtf8();
            ++line;
        }
        return list;
    }

    static std::vector<double> repeated(const std::vector<std::pair<double, int>>& runs) {
        std::vector<double> values;
        for (const auto& [value, count] : runs) {
            values.insert(values.end(), count, value);
        }
        return values;
    }

private Q_SLOTS:
    void opensWithNoQuestion_data() {
        addColumns();
        const QString pairs = "counts A/x=1 A/y=1 B/x=1";
        add("pairs", "user,item\nA,x\nA,y\nB,x\n", pairs);
        add("items first", "product,customer\nx,A\ny,A\nx,B\n", pairs);
        add("no header", "A,x\nA,y\nB,x\n", pairs);
        add("baskets", "basket,item\nA,x\nA,y\nB,x\n", pairs);
        add("ids with digits", "u1,i4\nu2,i5\nu2,i4\n", "counts u1/i4=1 u2/i4=1 u2/i5=1");
        add("numbers", "1 10\n1 20\n2 10\n3 30\n", "counts 1/10=1 1/20=1 2/10=1 3/30=1");
        add("a timestamp", "user,item,timestamp\nA,x,7\nA,y,8\nB,x,9\n", pairs);
        add("seconds, and no header", "A,x,978300760\nA,y,978300761\nB,x,978300762\n", pairs);
        add("dates, and no header", "B,x,2026-01-30\nA,y,2026-01-31\nA,x,2026-02-01\n", pairs);
        add("circumstances", "user,event,item,price,order_id\nA,view,x,2.5,1\nA,buy,y,4,2\nB,view,x,2.5,3\n",
            pairs);
        add("JSON", R"([{"user":"A","item":"x"},{"user":"A","item":"y"},{"user":"B","item":"x"}])", pairs);
        add("pattern", "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n",
            "counts 1/2=1 2/1=1");
        add("ones", "user,item,rating\nA,x,1\nA,y,1\nB,x,1\n", pairs);
        add("a table of ones", "user,x,y,z\nA,1,1,\nB,1,,\n", pairs);
        add("0 and 1", "user,x,y,z\nA,1,1,0\nB,1,0,0\n", pairs);
        add("TRUE and FALSE", "user,x,y,z\nA,TRUE,TRUE,FALSE\nB,TRUE,FALSE,FALSE\n", pairs);
        add("crosses", "user,x,y,z\nA,x,X,\nB,x,,\n", pairs);
        add("clicked or not", "user,item,clicked\nA,x,1\nA,y,1\nB,x,1\nB,y,0\n", pairs);
        add("repeats", "user,item\nA,x\nB,x\nA,x\n", "counts A/x=2 B/x=1");
        add("quantities", "customer,product,price,quantity\nA,x,3,2\nA,x,3,1\nB,y,1,0\nB,x,3,1\n",
            "counts A/x=3 B/x=1");
        add("hours", "user,game,Hours played\nA,x,0.5\nA,x,2\nB,x,12\n", "counts A/x=2.5 B/x=12");
        add("counts as large as times", "user,track,ms_played\nA,x,300000001\n", "counts A/x=300000001");
        add("a table of plays", "user,p,q,r,s\nA,1,,900,\nB,2,340,,1\nC,,3,2,75\n",
            "counts A/p=1 A/r=900 B/p=2 B/q=340 B/s=1 C/q=3 C/r=2 C/s=75");
        add("as told", "user,item,rating\nA,x,4\nA,x,2\nB,x,0\n", "counts A/x=6", "--kind interactions");
        add("without the values", "user,item,rating\nA,x,4\nA,y,2\nB,x,-1\n", pairs,
            "--columns user,item,none");
        add("a code for a gap", "user,x,y\nA,4,-1\nB,-1,2\n", "counts A/x=4 B/y=2", "--kind interactions");

        add("likes with blanks", "user,x,y,z\nA,1,0,\nB,,0,1\n", "A/x=1 A/y=0 B/y=0 B/z=1");
        add("likes in a list", "user,item,liked\nA,x,1\nA,y,0\nB,x,1\nB,y,1\n", "A/x=1 A/y=0 B/x=1 B/y=1");
        add("weights", "user,item,weight\nA,x,4\nA,y,2\n", "A/x=4 A/y=2");
        add("reviews are not views", "user,item,reviews\nA,x,4\nA,y,2\n", "A/x=4 A/y=2");
        add("a rating beside a count", "user,item,plays,rating\nA,x,70,4\nA,y,1,2\n", "A/x=4 A/y=2");
        add("a table of one item", "name,Up\nA,4\nB,2\nC,5\nA,3\n", "A (2)/Up=3 A/Up=4 B/Up=2 C/Up=5");
    }

    void opensWithNoQuestion() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QFETCH(QString, options);
        QCOMPARE(opened(bytes, options), expected);
    }

    void asksWhereEvidenceIsThin_data() {
        addColumns();
        add("mostly ticked", "user,x,y\nA,1,1\nB,0,1\n", "counts A/x=1 A/y=1 B/y=1", "--kind interactions");
        add("mostly liked", "user,x,y\nA,1,1\nB,0,1\n", "A/x=1 A/y=1 B/x=0 B/y=1", "--kind ratings");
        add("header or pair", "A,x\nB,y\nB,z\n", "counts A/x=1 B/y=1 B/z=1", "--header no");
        add("a few words", "user,item,mood\nA,x,glad\nB,x,sad\n", "counts A/x=1 B/x=1",
            "--columns user,item,none");
        add("two unknown columns", "user,item,a,b\nA,x,3,4\n", "counts A/x=1", "--columns user,item,none");
    }

    void asksWhereEvidenceIsThin() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QFETCH(QString, options);
        QVERIFY2(opened(bytes).startsWith("ask:"), qPrintable(opened(bytes)));
        LACUNA_SAYS(opened(bytes), options);
        QCOMPARE(opened(bytes, options), expected);
    }

    void judgesValuesByTheirSpread() {
        QVERIFY(opened(listOf(repeated({{1, 95}, {2, 4}, {3, 1}}))).startsWith("counts"));
        LACUNA_SAYS(opened(listOf(repeated({{1, 70}, {2, 20}, {3, 10}}))), "--kind interactions");
        QVERIFY(opened(listOf(repeated({{1, 70}, {2, 30}}))).startsWith("u0/i0=1"));
        // Slips and codes are no tail.
        LACUNA_SAYS(opened(listOf(repeated({{3, 200}, {4, 200}, {33, 1}, {44, 1}, {55, 1}}))), "a slip");
        LACUNA_SAYS(opened(listOf(repeated({{3, 20}, {4, 20}, {99, 9}, {999, 9}}))), "--missing");
    }

    void theNoteReversesIt() {
        for (const auto& [bytes, expected] : std::vector<std::pair<QByteArray, QString>>{
                 {"user,item,plays\nA,x,4\nA,y,2\n", "A/x=4 A/y=2"},
                 {"user,item,price\nA,x,4\nA,y,2\n", "A/x=4 A/y=2"},
                 {"user,x,y,z\nA,1,1,\nB,1,,\n", "A/x=1 A/y=1 B/x=1"},
                 {"user,x,y\nA,1,0\nB,0,0\n", "A/x=1 A/y=0 B/x=0 B/y=0"}}) {
            const Import import = readRatings(Source{{}, bytes});
            QVERIFY(import.ratings.holdsInteractions());
            QCOMPARE(opened(Source{{}, bytes}, import.notes.at(0).reverse.appliedTo({})), expected);
        }
    }

    void refusesNegativeCounts() {
        for (const QByteArray bytes : {"user,item,rating\nA,x,2\nB,y,-3\n", "user,x,y\nA,2,\nB,,-3\n"}) {
            QVERIFY(opened(bytes, "--kind interactions").startsWith("error"));
            LACUNA_SAYS(opened(bytes, "--kind interactions"), "cannot be negative");
            QCOMPARE(opened(bytes, "--kind interactions --drop-bad-lines"), "counts A/x=2");
        }
    }

    void aRepeatedPairKeepsItsLatestTime() {
        QCOMPARE(readRatings(Source{{}, "user,item,time\nA,x,2000000000\nA,x,1000000000\n"})
                     .ratings.timeOf({0, 0}),
                 2'000'000'000'000);
    }

    void aSecondFileIsOfTheSameKind() {
        const auto second = [](const QByteArray& first, const QByteArray& bytes) {
            return opened(Source{{}, bytes}, readRatings(Source{{}, first}).alike);
        };
        QCOMPARE(second("user,item\nA,x\n", "user,item,rating\nA,y,3\n"), "counts A/y=3");
        QCOMPARE(second("1,10\n1,20\n", "2,5\n"), "counts 2/5=1");
        QCOMPARE(second("user,item,rating\nA,x,4\n", "user,item,rating\nA,y,1\nB,x,1\nB,y,1\n"),
                 "A/y=1 B/x=1 B/y=1");
        LACUNA_SAYS(second("user,item,rating\nA,x,4\n", "user,item\nA,y\n"), "one is lacking");
    }

    void thePreviewCanSwapTheColumnsOfPairs() {
        const Source source{{}, "user,item\nA,x\nA,y\n"};
        const ReadPlan plan = previewRatings(source, {}).plan;
        QCOMPARE(opened(source, withColumnRole({}, plan, 1, ColumnRole::User)), "counts x/A=1 y/A=1");
    }

    void takesArtistsFromBesideThePlays() {
        const ScratchFolder folder;
        folder.write("artists.dat", "id\tname\turl\n7\tAir\tx\n");
        const QString plays = folder.write("user_artists.dat", "userID\tartistID\tweight\n2\t7\t13883\n");
        QCOMPARE(readRatings(plays).ratings.items().titles(), QStringList("Air"));
    }

    void anyScaleStaysRatingsAndAnyLongTailIsCounts() {
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const int top = std::array{5, 7, 10, 20, 100}[seed % 5];
            std::vector<double> ratings;
            std::vector<double> plays;
            for (int line = 100 + random.below(400); line > 0; --line) {
                // Some raters are harsh, and some generous.
                ratings.push_back(std::ceil(top * std::pow(1 - random.uniform(), 0.3 + seed % 7 * 0.2)));
                plays.push_back(std::ceil(std::exp(random.uniform() * (6 + seed % 5))));
            }
            QVERIFY2(opened(listOf(ratings)).startsWith("u0/i0="), qPrintable(QString::number(seed)));
            QVERIFY2(opened(listOf(plays)).startsWith("counts"), qPrintable(QString::number(seed)));
        }
    }

    /// A log of events is tallied, and what is written of it reads back as the same table, of either kind.
    void anyLogAddsUpAndReadsBack() {
        const ScratchFolder folder;
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const bool counted = seed % 2 == 0;
            QByteArray log = counted ? "user,item,plays\n" : "user,item\n";
            QMap<QString, int> tally;
            for (int line = 1 + random.below(120); line > 0; --line) {
                const int user = random.below(1 + seed * 3);
                const int item = random.below(12);
                const int plays = counted ? std::array{1, 1, 1, 2, 7, 99, 130, 999}[random.below(8)] : 1;
                log += QString("u%1,i%2%3\n")
                           .arg(user)
                           .arg(item)
                           .arg(counted ? ',' + QString::number(plays) : QString())
                           .toUtf8();
                tally[QString("u%1/i%2").arg(user).arg(item)] += plays;
            }
            QStringList cells;
            for (const auto& [cell, count] : tally.asKeyValueRange()) {
                cells << cell + '=' + QString::number(count);
            }
            cells.sort();
            QCOMPARE(opened(log), "counts " + cells.join(' '));
            const Ratings read = readRatings(Source{{}, log}).ratings;
            for (const Layout layout : {Layout::Wide, Layout::Long}) {
                writeRatings(folder.path("out.csv"), read, layout);
                QCOMPARE(opened(Source{folder.path("out.csv")}), "counts " + cells.join(' '));
                writeRatings(folder.path("out.csv"), read.as(TableKind::Ratings), layout);
                QCOMPARE(opened(Source{folder.path("out.csv")}), cells.join(' '));
            }
        }
    }
};

LACUNA_TEST(ReadInteractionsTest)

} // namespace lacuna::test

#include "read_interactions_test.moc"
