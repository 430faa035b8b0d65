#include "model/core/parallel.h"
#include "model/core/random.h"
#include "tests/model/reading_support.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

#include <QStringEncoder>

namespace lacuna::test {

/// The same four ratings, saved in the ways that people and programs save them.
class ReadSpellingsTest : public QObject {
    Q_OBJECT

    static void add(const char* name, const QByteArray& bytes, const QString& options = {}) {
        QTest::newRow(name) << bytes << options;
    }

    static void addTextForms() {
        const QString plain = "user,x,y,z\nA,4,,2.5\nB,1,5,\n";
        add("plain", plain.toUtf8());
        add("Windows", "\xef\xbb\xbfuser,x,y,z\r\nA,4,,2.5\r\nB,1,5,");
        add("old Mac", "user,x,y,z\rA,4,,2.5\rB,1,5,\r");
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(plain));
        add("UTF-16, unmarked", QStringEncoder(QStringEncoder::Utf16BE)(plain), "--encoding utf-16be");
        add("decimal commas", "user;x;y;z\nA;4;;2,5\nB;1;5;\n");
        add("quoted decimal commas", "user,x,y,z\nA,4,,\"2,5\"\nB,1,5,\n");
        add("tabs", "\tx\ty\tz\nA\t4\t\t2.5\nB\t1\t5\t\n");
        add("padded", "user , x , y , z\n A , 4 , , 2.5\n B , 1 , 5 , \n");
        add("quoted", "\"\",\"x\",\"y\",\"z\"\n\"A\",\"4\",\"\",\"2.5\"\n\"B\",\"1\",\"5\",NA\n");
        add("aligned", "user   x   y   z\nA      4   -   2.5\nB      1   5   ?\n");
        add("R table", "\"x\" \"y\" \"z\"\n\"A\" 4 NA 2.5\n\"B\" 1 5 NA\n");
        add("R table, decimal commas", "x y z\nA 4 NA 2,5\nB 1 5 NA\n");
        add("Markdown", "| user | x | y | z |\n|---|---|---|---|\n| A | 4 | | 2.5 |\n| B | 1 | 5 | |\n");
        add("fenced", "```csv\nuser,x,y,z\nA,4,,2.5\nB,1,5,\n```\n");
        add("separator line", "sep=;\nuser;x;y;z\nA;4;;2.5\nB;1;5;\n");
        add("odd numbers", "user,x,y,z\nA,４,n/a,25E-1\nB,+1,5.0,NaN\n");
        add("short rows", "user,x,y,z\nA,4,,2.5\nB,1,5\n");
        add("unusual delimiter", "user~x~y~z\nA~4~~2.5\nB~1~5~\n", "--delimiter ~");
    }

    static void addTables() {
        add("title", "Our class,,,\n,,,\nuser,x,y,z\nA,4,,2.5\n\nB,1,5,\n,,,\nSource: a survey\n");
        add("title with commas", "Films, as rated, by us, in May, 2026\nuser,x,y,z\nA,4,,2.5\nB,1,5,\n");
        add("details above", "Year,2026\nuser,x,y,z\nA,4,,2.5\nB,1,5,\n");
        add("comments", "# made today, by us\nuser,x,y,z\nA,4,,2.5\n# C left, in 2026,,\nB,1,5,\n");
        add("groups above", ",Films,,Books\nuser,x,y,z\nA,4,,2.5\nB,1,5,\n");
        add("questions below", "user,x,y,z\nWho?,How was x?,How was y?,How was z?\nA,4,,2.5\nB,1,5,\n");
        add("margin", ",,,,,\n,user,x,y,z,\n,A,4,,2.5,\n,B,1,5,,\n");
        add("numbers in front", "No.,Name,x,y,z\n1,A,4,,2.5\n2,B,1,5,\n");
        add("summaries by other names",
            "user,x,y,z,Mean (own),# rated\nA,4,,2.5,3.25,2\nB,1,5,,3,2\nC,,,,,0\n"
            "Average per film,2.5,5,2.5,,\nVotes,2,1,1,,\n");
        add("names last", "z,y,x,user\n2.5,,4,A\n,5,1,B\n");
        add("pandas index", ",user,x,y,z\n0,A,4,,2.5\n1,B,1,5,\n");
        add("pandas pivot", ",rating,rating,rating\nitem,x,y,z\nuser,,,\nA,4.0,,2.5\nB,1.0,5.0,\n");
        add("pandas pivot, turned", "user,A,B\nitem,,\nx,4,1\ny,,5\nz,2.5,\n");
        add("items in rows", "Movie,A,B\nx,4,1\ny,,5\nz,2.5,\n");
        add("items in rows, as told", ",A,B\nx,4,1\ny,,5\nz,2.5,\n", "--transpose");
        add("split corner", "item\\user,A,B\nx,4,1\ny,,5\nz,2.5,\n");
        add("0 for missing", "user,x,y,z\nA,4,0,2.5\nB,1,5,0\n");
        add("-1 for missing", "user,x,y,z\nA,4,-1,2.5\nB,1,5,-1\n");
        add("99 for missing", "user,x,y,z\nA,4,99,2.5\nB,1,5,99\n");
        add("x for missing", "user,x,y,z\nA,4,X,2.5\nB,1,5,X\n", "--missing x");
        add("summaries", "user,x,y,z,Mean,n\nA,4,,2.5,3.25,2\nB,1,5,,3,2\nTotal,5,5,2.5,#DIV/0!,\n");
        add("summaries of zeros", "user,x,y,z,Average\nA,4,0,2.5,3.25\nB,1,5,0,3\n");
        add("form", "Timestamp,Your name,Age,Rate these [x],Rate these [y],Rate these [z],Why?\n"
                    "3/1/2026 10:02,A ,19,4,Haven't seen it,2.5,\"fun,\nthanks\"\n3/1/2026 10:03,B,20,1,5,,\n"
                    "Total,,39,5,5,2.5,\n");
        add("numbered form",
            "ID,Start time,Email,Name,x,y,z\n1,46023.4,a@b.c,A,4,,2.5\n2,46023.5,d@e.f,B,1,5,\n");
        add("words", "user,x,y,z\nA,Good,,so-so\nB,awful,great,\n",
            "--words good=4,so-so=2.5,awful=1,great=5");
        add("roles as told", "a,b,x,y,z\n7,A,4,,2.5\n8,C,1,1,1\n9,B,1,5,\n",
            "--name-column b --drop-columns a --drop-rows 3");
    }

    static void addForms() {
        add("a grid among other questions",
            "Timestamp,Username,What is your name?,Rate these [x],Rate these [y],Rate these [z],Your "
            "year?,More\n"
            "2026/03/01 10:02:11 AM GMT,a@b.c,A,4,,2.5,1,\n2026/03/01 10:03:11 AM GMT,d@e.f,B,1,5,,2,\n");
        add("two grids",
            "name,Rate films [x],Rate films [y],Rate books [z],Rate books [w]\nA,4,,2.5,\nB,1,5,,\n");
        add("a question that nobody answered",
            "Timestamp,name,How good was x?,How good was y?,How good was z?,Anything to add?\n"
            "3/1/2026,A,4,,2.5,\n3/1/2026,B,1,5,,\n");
        add("Microsoft's grid",
            "Id,Start time,Email,Name,Your name or nickname,Rate these films.x,Rate these films.y,"
            "Rate these films.z\n1,3/1/26 10:02:11,anonymous,,A,4,N/A (not seen),2.5\n"
            "2,3/1/26 10:03:11,anonymous,,B,1,5,0 - Not seen\n");
        add("labelled ends", "user,x,y,z\nA,4,,2.5\nB,1 (hated it),5 - Loved it,\n");
        add("stars", "user,x,y,z\nA,★★★★☆,,2.5 stars\nB,1 star,⭐⭐⭐⭐⭐,\n");
        add("words beside another question", "user,x,y,z,Seat\nA,good,,fair,front\nB,awful,great,,back\n",
            "--words good=4,fair=2.5,awful=1,great=5");
    }

    static void addLists() {
        add("list", "user,item,rating\nA,x,4\nA,z,2.5\nB,x,1\nB,y,5\n");
        add("no header", "A\tx\t4\nB\tx\t1\nA\tz\t2.5\nB\ty\t5\n");
        add("colons", "A::x::4::978300760\nA::z::2.5::978300761\nB::x::1::978300762\nB::y::5::978300763\n");
        add("pipes", "A|x|4\nA|z|2,5\nB|x|1\nB|y|5\n");
        add("spaces", "A x 4\r\nA z 2.5\r\nB  x 1\r\nB y 5 \r\n");
        add("any order", "Score,Note,MOVIE_ID,User Id\n4,,x,A\n2.5,hm,z,A\n1,,x,B\n5,,y,B\n");
        add("other headings", "judge,wine,rating\nA,x,4\nA,z,2.5\nB,x,1\nB,y,5\n");
        add("unknown headings", "Nutzer;Kino;Note 1\nA;x;4\nA;z;2,5\nB;x;1\nB;y;5\n");
        add("list with an index", ",user,item,stars\n0,A,x,4\n1,A,z,2.5\n2,B,x,1\n3,B,y,5\n");
        add("commented header", "# item user rating\nx A 4\nz A 2.5\nx B 1\ny B 5\n");
        add("two files joined",
            "user,item,rating\nA,x,4\nA,z,2.5\nuser,item,rating\nB,x,1\nB,y,5\nTotal,,12.5\n");
        add("gaps in a list", "user,item,rating\nA,x,4\nA,y,NA\nA,z,2.5\nB,x,1\nB,y,5\nB,z,\n");
        add("columns as told", "a,b,c,d\n4,9,A,x\n2.5,9,A,z\n1,9,B,x\n5,9,B,y\n", "--columns c,4,a");
        add("items first", "x,A,4\nz,A,2.5\nx,B,1\ny,B,5\n", "--transpose");
    }

private Q_SLOTS:
    void allReadTheSame_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("options");
        addTextForms();
        addTables();
        addForms();
        addLists();
    }

    void allReadTheSame() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, options);
        QCOMPARE(outcomeOf(bytes, options), "A/x=4 A/z=2.5 B/x=1 B/y=5");
    }

    /// Lines of bare numbers are read by a quicker path than quoted ones.
    void quotesChangeNothingInAList() {
        const QByteArrayList ids{"1",  "2",  "30", "007", "0", "1234567", "18446744073709551617",
                                 "u1", "4 ", "5.5"};
        const QByteArrayList values{"4", "3.5", "-1", "0", "1e0", "NA", "2.123456789"};
        const QByteArrayList times{"1", "978300760", "4294967295", "1700000000100", "18446744073709551617",
                                   ""};
        Random random(5);
        const auto any = [&](const QByteArrayList& list) { return list[random.below(int(list.size()))]; };
        const auto all = [](const QByteArray& bytes) {
            const Ratings ratings = readRatings(Source{{}, bytes}, {.missing = QStringList("-1")}).ratings;
            std::vector<Rating> list;
            ratings.forEach([&](const Rating& rating) { list.push_back(rating); });
            return std::pair(ratingsText(ratings), list);
        };
        for (int round = 0; round < 40; ++round) {
            const QByteArray delimiter = any({",", "\t", "::", ";"});
            const int width = 3 + round % 2;
            QByteArray bare = QByteArray(round % 3 == 0 ? "item,user,rating,time" : "user,item,rating,time")
                                  .split(',')
                                  .first(width)
                                  .join(delimiter) +
                              '\n';
            QByteArray quoted = bare;
            for (int line = 0; line < 100; ++line) {
                const QByteArrayList cells =
                    QByteArrayList{any(ids), any(ids), any(values), any(times)}.first(width);
                bare += cells.join(delimiter) + any({"\n", "\r\n"});
                quoted += '"' + cells.join('"' + delimiter + '"') + "\"\n";
            }
            QVERIFY2(all(bare) == all(quoted), bare);
        }
        LACUNA_SAYS(outcomeOf("user,item,rating\n1,1,4\n1,2,3\n2,1,3,5\n"), "Line 4 has 4 cells");
    }

    void blocksAndThreadsChangeNothing() {
        Random random(3);
        QByteArray text = "user,item,rating,comment\r\n";
        QMap<QString, int> expected;
        for (int line = 0; line < 60'000; ++line) {
            const int user = random.below(300);
            const QString name = QString(user % 2 == 0 ? "%1" : "Zoë the %1th").arg(user);
            const int item = random.below(100);
            const int value = expected[QString("%1/%2").arg(name).arg(item)] = 1 + random.below(5);
            text += QString("%1,%2,%3,%4\r\n")
                        .arg(name)
                        .arg(item)
                        .arg(value)
                        .arg(line % 3 == 0 ? "\"a\r\nb,c\"" : "")
                        .toUtf8();
        }
        QStringList cells;
        for (const auto& [cell, value] : expected.asKeyValueRange()) {
            cells << cell + '=' + QString::number(value);
        }
        cells.sort();
        for (const int threads : {1, 3, 0}) {
            limitThreads(threads);
            QCOMPARE(outcomeOf(text), cells.join(' '));
            LACUNA_SAYS(outcomeOf(text + "1,1,oops,\n" + text + "1,1,later,\n"), "Line 80002 has \"oops\"");
            LACUNA_SAYS(outcomeOf(text + "\xe9,1,1,\n"), "Line 80002 is not UTF-8");
        }
    }
};

LACUNA_TEST(ReadSpellingsTest)

} // namespace lacuna::test

#include "read_spellings_test.moc"
