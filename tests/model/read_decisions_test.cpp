#include "model/io/read_limits.h"
#include "tests/model/reading_support.h"
#include "tests/support/registry.h"

namespace lacuna::test {

class ReadDecisionsTest : public QObject {
    Q_OBJECT

    static void add(const char* name, const QByteArray& bytes, const QString& expected,
                    const QString& other = {}) {
        QTest::newRow(name) << bytes << expected << other;
    }

    static void addColumns() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("other");
    }

    static QString latestOf(const QByteArray& earlier, const QByteArray& later, const QString& options = {}) {
        return outcomeOf("user;item;rating;time\nA;x;5;" + later + "\nA;x;1;" + earlier + '\n', options);
    }

private Q_SLOTS:
    void leavesAloneWhatOnlyLooksOdd_data() {
        addColumns();
        add("0 beside blanks", "user,x,y,z\nA,0,4,\nB,2,,0\n", "A/x=0 A/y=4 B/x=2 B/z=0");
        add("0 inside the scale", "user,x,y\nA,0,-2\nB,2,1\n", "A/x=0 A/y=-2 B/x=2 B/y=1");
        add("votes", "user,x,y\nA,1,-1\nB,-1,1\n", "A/x=1 A/y=-1 B/x=-1 B/y=1");
        add("99 of 100", "user,x,y\nA,99,70\nB,45,80\n", "A/x=99 A/y=70 B/x=45 B/y=80");
        add("ids are text", "user,item,rating\n007,x,1\n7,x,2\nNA,x,3\n7,y,4\n",
            "007/x=1 7/x=2 7/y=4 NA/x=3");
        add("headers name the columns", "user,rating,item\n1,5,1200\n2,3,1750\n", "1/1200=5 2/1750=3");
        add("a user called Max", "user,x,y\nA,1,2\nB,3,1\nMax,3,2\n",
            "A/x=1 A/y=2 B/x=3 B/y=1 Max/x=3 Max/y=2");
        add("films like other things", "who,Time,Mean Girls,1917\nA,4,3,\nB,,2,5\n",
            "A/Mean Girls=3 A/Time=4 B/1917=5 B/Mean Girls=2");
        add("numbers as headings", "Kind,101,102,205\nA,4,,1\nB,,2,\n", "A/101=4 A/205=1 B/102=2");
        add("numbers all round", ",1,2,3\n1,4,,1\n2,,2,\n", "1/1=4 1/3=1 2/2=2");
        add("a short prefix", "user,The Fly,The Mask\nA,4,\nB,,2\n", "A/The Fly=4 B/The Mask=2");
        add("numbered items", "user,item_1,item_2\nA,4,\nB,,2\n", "A/item_1=4 B/item_2=2");
        add("no header", "A,4,,1\nB,,2,3\n", "A/1=4 A/3=1 B/2=2 B/3=3");
        add("a thin first row", "A,,,,1\nB,4,2,3,3\n", "A/4=1 B/1=4 B/2=2 B/3=3 B/4=3");
        add("no names", "x,y,z\n4,,1\n4,2,\n", "1/x=4 1/z=1 2/x=4 2/y=2");
        add("only numbers", ",4,1,\n5,2,,3\n", "1/2=4 1/3=1 2/1=5 2/2=2 2/4=3");
        add("one item", "user,x\nA,4\nB,\n", "A/x=4");
        add("quotes in names",
            "user,x,y\n\"Weird\" Al,4,\n\"a \"\"b\"\"\",,2\n\"c \\\"d\\\"\",1,\n#1 fan,,3\n",
            "\"Weird\" Al/x=4 #1 fan/y=3 a \"b\"/y=2 c \"d\"/x=1");
        add("accents either way", "user,item,rating\nZoe\u0308,x,1\nZo\u00eb\u00a0,y,2\n", "Zoë/x=1 Zoë/y=2");
        add("Matrix Market", "%%MatrixMarket matrix coordinate real general\n% c\n3 3 2\n1 2 4\n3 1  5\n",
            "1/2=4 3/1=5");
        add("array", "%%MatrixMarket matrix array real general\n% c\n2 3\n4\nNaN\n0\n2.5e0\n1\n5\n",
            "1/1=4 1/2=0 1/3=1 2/2=2.5 2/3=5");
        add("a labelled 0", "user,x,y\nA,0 (awful),2\nB,3,1\n", "A/x=0 A/y=2 B/x=3 B/y=1");
        add("a grid's rows start alike", "user,Rate these [The Fly],Rate these [The Mask]\nA,4,2\n",
            "A/The Fly=4 A/The Mask=2");
        add("years in brackets", "user,Dune [1984],Dune [2021],Up?\nA,4,2,1\n",
            "A/Dune [1984]=4 A/Dune [2021]=2 A/Up?=1");
        add("symmetric", "%%MatrixMarket matrix coordinate integer symmetric\n2 2 1\n2 1 4\n", "1/2=4 2/1=4");
    }

    void leavesAloneWhatOnlyLooksOdd() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QCOMPARE(outcomeOf(bytes), expected);
    }

    /// `other` is the outcome once the last note is reversed.
    void notesCanBeReversed_data() {
        addColumns();
        add("marker", "user,x,y\nA,4,0\nB,0,5\n", "A/x=4 B/y=5", "A/x=4 A/y=0 B/x=0 B/y=5");
        add("zeros", "user,item,rating\nA,x,0\nA,y,0\nB,x,1\n", "A/x=0 A/y=0 B/x=1", "B/x=1");
        add("blank corner", ",x,y\nA,4,\nB,,2\n", "A/x=4 B/y=2", "x/A=4 y/B=2");
        add("corner", "title,A,B\nx,4,\ny,,2\n", "A/x=4 B/y=2", "x/A=4 y/B=2");
        add("order", "A,x,4\nA,y,2\n", "A/x=4 A/y=2", "x/A=4 y/A=2");
        add("prefix", "user,Rate: x,Rate: y\nA,4,\nB,,2\n", "A/x=4 B/y=2", "A/Rate: x=4 B/Rate: y=2");
        add("phrase", "user,x,y\nA,4,Not seen\n", "A/x=4", "A/x=4 A/y=0");
        add("label", "user,x,y\nA,4,5 (great)\n", "A/x=4 A/y=5", "A/x=4");
        add("mean column", "user,x,y,Mean\nA,4,,4\n", "A/x=4", "A/Mean=4 A/x=4");
        add("mean row", "user,x,y\nA,4,\nMean,4,\n", "A/x=4", "A/x=4 Mean/x=4");
        add("age", "user,x,y,Age\nA,4,,19\n", "A/x=4", "A/Age=19 A/x=4");
        add("one name twice", "user,x,y\nSam,4,\nSam,,2\n", "Sam (2)/y=2 Sam/x=4", "Sam/x=4");
        add("one item twice", "user,x,x,y\nA,4,2,\n", "A/x (2)=2 A/x=4", "A/x=4");
        add("rated twice", "user,item,rating,timestamp\nA,x,2,100\nA,x,5,50\n", "A/x=2", "A/x=5");
        add("rated twice, untimed", "user,item,rating\nA,x,2\nA,x,5\n", "A/x=5", "A/x=2");
        add("replaced", "Time,Email,x,y\n1e9,a@b,1,\n2e9,a@b,,2\n", "a@b/y=2", "a@b (2)/y=2 a@b/x=1");
    }

    void notesCanBeReversed() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QFETCH(QString, other);
        const Import import = readRatings(Source{{}, bytes});
        QCOMPARE(ratingsText(import.ratings), expected);
        QVERIFY(!import.notes.empty());
        QCOMPARE(outcomeOf(Source{{}, bytes}, import.notes.back().reverse.appliedTo({})), other);
    }

    /// `expected` is how the outcome starts, and `other` a part of its message.
    void refusesOrAsks_data() {
        addColumns();
        add("typo", "user,x,y,z\nA,4,3,\nB,5,3..5,2\nC,1,2,4\n", "error", "Line 3 has \"3..5\"");
        add("typo alone", "user,x,y\nA,4,\nB,5,3..5\n", "error", "Line 3 has \"3..5\"");
        add("typo first", "A,x,oops\nA,y,2\nB,x,3\nB,y,1\n", "error", "Line 1 has \"oops\"");
        add("typo first, wide", "A,4o,3,2\nB,1,2,4\nC,3,3,1\n", "error", "Line 1 has \"4o\"");
        add("infinity", "user,item,rating\nA,x,2\nA,y,inf\n", "error", "\"inf\"");
        add("huge", "user,item,rating\nA,x,2\nA,y,1e300\n", "error", "\"1e300\"");
        add("bare decimal comma", "user,item,rating\nA,x,3,5\nB,x,4\n", "error", "Line 2 has 4 cells");
        add("bare decimal comma, wide", "user,x,y\nA,3,5,2\nB,1,4\n", "error", "Line 2 has 4 cells");
        add("cut short", "user,item,rating\nA,x,3\nB,x", "error", "Line 3 has too few");
        add("no item", "user,item,rating\nA,x,3\nB,,4\n", "error", "Line 3 has no item");
        add("gap among spaces", "user x y z\nA 4 2 1\nB 3 1\nC 1 1 2\n", "error", "Line 3 has too few");
        add("open quote", "user,x,y\nA,1,2\n\"B,3,4\nC,1,1\n", "error", "Line 3 opens a quote");
        add("empty", "", "error", "empty");
        add("only a header", "user,item,rating\n", "error", "no ratings");
        add("prose", "Nothing here.\nNor here, I fear.\n", "error", "no ratings");
        add("binary",
            QByteArray("\x7f"
                       "ELF\2\1\0\0",
                       8),
            "error", "not a text file");
        add("xls", "\xd0\xcf\x11\xe0\xa1\xb1", "error", "Save it as .xlsx or CSV");
        add("endless line", QByteArray(limit::lineBytes + limit::megabyte, 'a'), "error", "Line 1 is longer");
        add("huge cell", "user,x,y\nA,1,2\n" + QByteArray(limit::megabyte, 'a') + ",1,2\n", "error",
            "Line 3 has a cell");
        add("short matrix", "%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 4\n", "error",
            "promises 2");
        add("bad time", "user,item,rating,time\nA,x,1,100\nA,y,2,soon\n", "error", "Line 3 has \"soon\"");
        add("Latin-1", "user,x,y\nA,1,2\nZo\xeb,3,\n", "ask", "Line 3 is not UTF-8");
        add("half a character", "x,y,user\n1,2,A\n3,4,Zo\xc3", "ask", "Line 3 is not UTF-8");
        add("thousands", "user;x;y\nA;1,234;2\nB;3;\n", "ask", "--decimal comma");
        add("words", "user,x,y\nA,good,bad\nB,bad,good\n", "ask", "--words");
        add("fractions", "user,x,y\nA,4/5,3/5\nB,2/5,\n", "ask", "\"4/5\"");
        add("a label that may mean missing", "user,x,y\nA,4,3\nB,2,6 - Not seen\n", "error", "6 - Not seen");
        add("only the scale's words", "user,x,y,Seat\nA,good,bad,back\nB,bad,good,front\n", "ask",
            "words: \"bad\" and \"good\".");
        add("short array", "%%MatrixMarket matrix array real general\n2 2\n1\n2\n3\n", "error", "promises 4");
        add("words beside numbers", "user,Height,x,y\nA,2,good,bad\nB,1,bad,good\n", "ask", "--words");
        add("words in a list", "user,item,rating\nA,x,good\nB,x,bad\n", "ask", "--words");
        add("list or table", "1,2,5\n2,1,3\n3,4,4\n", "ask", "--layout wide");
        add("header or ratings", "A,1,2,3\nB,4,,1\nC,2,5,\n", "ask", "--header");
        add("which is the rating", "user,item,a,b\n1,2,3,4\n1,3,1,2\n", "ask", "--columns");
        add("ids among the numbers", ",s,d,age,y\n1,1,1002,2,5\n2,1,1050,2,2\n3,2,1582,4,5\n", "ask",
            "--columns");
        add("a pandas header or a rating", "0,1,2\n1,1,5\n1,2,4\n", "ask", "--header");
        QByteArray list = ",V1,V2,V3\n";
        for (int line = 0; line < 20; ++line) {
            list += QString("%1,%2,%3,4\n").arg(line + 1).arg(line / 4 + 1).arg(line % 4 + 1).toUtf8();
        }
        add("a list with small ids", list, "ask", "look like users and items");
        add("no heading", "user,x,y,\nA,1,2,5\nB,4,,1\n", "ask", "--drop-columns 4");
    }

    void refusesOrAsks() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QFETCH(QString, other);
        const QString outcome = outcomeOf(bytes);
        QVERIFY2(outcome.startsWith(expected + ':') && outcome.contains(other),
                 qPrintable(outcome.left(400)));
    }

    void findsSummariesByTheirArithmetic() {
        const QByteArray counted = "2,1.5,99,3\n3,0,-2,4\n1,99,99,2\n3,1,1,1\n2,99,2,2\n1,2,99,99\n";
        QCOMPARE(readRatings(Source{{}, counted}).ratings.size(), 12);
        const QByteArray rows = "user,x,y,z\nA,3,1,2\nB,4,2,\nC,,2,5\n";
        for (const char* below : {"L2,5,3,5.385\n", "sum,7,5,7\nmin,3,1,2\nmax,4,2,5\n", ",3.5,1.67,3.5\n"}) {
            QCOMPARE(outcomeOf(rows + below), outcomeOf(rows));
        }
    }

    void ordersTimesHoweverTheyAreSpelt() {
        const QList<std::pair<QByteArray, QByteArray>> pairs{
            {"1700000000100", "1700000000400"},
            {"1700000000900000", "1700000001000000"},
            {"1700000000.25", "1700000000.5"},
            {"46023", "46023.0001"},
            {"2025-12-31", "2026-01-01"},
            {"2026-01-01T12:00:00+03:00", "2026-01-01T10:00:00Z"},
            {"2026-01-01 10:00:00.2", "2026-01-01 10:00:00.7"},
            {"13/01/2026", "02/02/2026"},
            {"1/13/2026 11:30 AM", "1/13/2026 1:30 PM"},
            {"2/21/2026 12:10 AM", "2/21/2026 1:05 AM"},
            {"30 Apr 2026", "May 2, 2026"}};
        for (const auto& [earlier, later] : pairs) {
            QVERIFY2(latestOf(earlier, later) == "A/x=5", earlier + ' ' + latestOf(earlier, later).toUtf8());
        }
        QCOMPARE(latestOf("2/1/2026", "1/2/2026", "--dates dmy"), "A/x=5");
        QCOMPARE(latestOf("2.1.2026", "1.2.2026"), "A/x=5");
        QCOMPARE(latestOf("2/1/2026", "1/2/2026", "--dates mdy"), "A/x=1");
        const auto timeOf = [](const QByteArray& time) {
            return readRatings(Source{{}, "user,item,rating,date\nA,x,1," + time}).ratings.timeOf({0, 0});
        };
        for (const char* time :
             {"2001-09-09 01:46:40", "2001-09-09T01:46:40Z", "2001-09-09 02:46:40+01:00"}) {
            QCOMPARE(timeOf(time), 1'000'000'000'000);
        }
        QCOMPARE(timeOf("2001-09-09"), 1'000'000'000'000 - (3600 + 46 * 60 + 40) * 1000);
        QCOMPARE(timeOf("1700000000123"), 1'700'000'000'123);
        QCOMPARE(timeOf("1969-12-31 23:59:58.5"), -1500);
        QCOMPARE(timeOf("2106-02-07 06:28:17"), ((Time(1) << 32) + 1) * 1000);
    }

    void ordersAListsNamesNaturally() {
        const Ratings ratings =
            readRatings(Source{{}, "user,item,rating\nu10,10,1\nu2,9,1\nU3,100,1\n"}).ratings;
        QCOMPARE(ratings.users().ids(), QStringList({"u2", "U3", "u10"}));
        QCOMPARE(ratings.items().ids(), QStringList({"9", "10", "100"}));
    }

    void readsASecondFileLikeTheFirst() {
        const auto second = [](const QByteArray& first, const QByteArray& bytes) {
            return outcomeOf(Source{{}, bytes}, readRatings(Source{{}, first}).alike);
        };
        QCOMPARE(second("user,x,y\nA,0,4\nB,5,0\n", "user,x,y\nA,3,0\nB,,\n"), "A/x=3");
        QCOMPARE(second("user,x,y\nA,0,4\nB,2,\n", "user,x,y\nA,3,0\n"), "A/x=3 A/y=0");
        QCOMPARE(second("1,1,5\n1,2,3\n2,3,1\n", "2,1,5\n3,2,3\n"), "2/1=5 3/2=3");
    }

    void readsTypedAndPastedCells() {
        QCOMPARE(readRating(" 3,5 "), 3.5);
        QCOMPARE(readRating("N/A"), std::nullopt);
        QVERIFY_THROWS_EXCEPTION(DataError, readRating("4.5x"));
        QCOMPARE(readRange("4\t\r\n\t\"a\tb\"\r\n"), std::vector<QStringList>({{"4", ""}, {"", "a\tb"}}));
    }

    void refusesWrongOptions() {
        for (const char* typed : {"--layout tall", "--columns a,b", "--encoding klingon", "--words good",
                                  "--skip -1", "--drop-rows Ada", "--delimiter a"}) {
            QVERIFY_THROWS_EXCEPTION(UsageError, readOptionsIn(typed));
        }
        LACUNA_SAYS(outcomeOf("user,item,rating\nA,x,1\n", "--columns user,itme,rating"),
                    "Did you mean \"item\"");
    }
};

LACUNA_TEST(ReadDecisionsTest)

} // namespace lacuna::test

#include "read_decisions_test.moc"
