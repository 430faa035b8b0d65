#include "model/core/random.h"
#include "model/io/preview.h"
#include "tests/model/reading_support.h"
#include "tests/support/registry.h"

namespace lacuna::test {

/// Files that leave something in doubt, and their near neighbours that do not.
class ReadQuestionsTest : public QObject {
    Q_OBJECT

    static void add(const char* name, const QByteArray& bytes, const QString& answer,
                    const QString& expected) {
        QTest::newRow(name) << bytes << answer << expected;
    }

    static void addLayouts() {
        const QString listed = "A/1=4 A/2=5 B/1=2";
        add("keys, and no header", "K1,A,1,4\nK2,A,2,5\nK3,B,1,2\n", "--columns 2-4", listed);
        add("text, and no header", "A,1,4,fun\nA,2,5,ok\nB,1,2,dull\n", "--columns 1-3", listed);
        add("a list in another language", "Nr;Nutzer;Kino;Wert\n1;A;x;4\n2;A;y;5\n3;B;x;2\n", "--columns 2-4",
            "A/x=4 A/y=5 B/x=2");
        add("numbered lines of small ids", "1,1,1,4\n2,1,2,4\n3,1,3,1\n4,2,1,5\n5,2,2,3\n6,2,4,3\n",
            "--columns 2-4", "1/1=4 1/2=4 1/3=1 2/1=5 2/2=3 2/4=3");
        add("two ratings", "user,item,user_rating,movie_rating\nA,x,4,3\nB,x,2,3\n", "--columns 1-3",
            "A/x=4 B/x=2");
        add("Letterboxd",
            "Date,Name,Year,Letterboxd URI,Rating\n2024-03-10,Up,2009,u1,2\n2024-03-11,Her,2013,u2,5\n",
            "--columns none,Name,Rating", "me/Her=5 me/Up=2");
        add("Goodreads",
            "Book Id,Title,Author,My Rating,Average Rating,Read "
            "Count\n7,Emma,Austen,4,4.02,1\n9,Kim,Kipling,3,3.7,2\n",
            "--columns 'none,Book Id,My Rating'", "me/7=4 me/9=3");
        add("IMDb",
            "Const,Your Rating,Date Rated,Title,IMDb Rating,Num "
            "Votes\ntt1,8,2024-01-02,Up,8.3,900\ntt2,6,2024-01-03,Her,8,700\n",
            "--columns 'none,Title,Your Rating'", "me/Her=6 me/Up=8");
        add("directors are not users", "Title,Director,Rating\nUp,Docter,4\nSoul,Docter,3\nHer,Jonze,5\n",
            "--columns none,Title,Rating", "me/Her=5 me/Soul=3 me/Up=4");
        add("titles in rows", ",Ada,Ben\nThe Fly,4,\nUp,,2\n", "--transpose", "Ada/The Fly=4 Ben/Up=2");
        add("titles first in a list", "The Fly,Ada,4\nThe Fly,Ben,3\nUp,Ada,2\n", "--transpose",
            "Ada/The Fly=4 Ada/Up=2 Ben/The Fly=3");
        add("names or answers",
            "Timestamp,x,y,Transport\n2025-02-03 10:10,4,,Bus\n2025-02-03 10:11,,2,Tram\n",
            "--name-column none", "1/x=4 2/y=2");
        add("answers first", "Snack,x,y\nNuts,4,\nFigs,,2\nNuts,1,\nPie,,\n", "--name-column none",
            "1/x=4 2/y=2 3/x=1");
        add("a row behind a mark", "user,x,y\nA,4,\n# B,,2\n", "--keep-rows 3", "# B/y=2 A/x=4");
        add("day or month", "user,item,rating,date\nA,x,1,1/2/2026\nA,x,5,2/1/2026\n", "--dates mdy",
            "A/x=5");
    }

    static void addColumns() {
        const QString rated = "A/x=4 A/y=5 B/x=3";
        add("statements", "user,x,y,I plan ahead,How tall are you\nA,4,5,2,3\nB,3,,5,1\n",
            "--drop-columns 'I plan ahead,How tall are you'", rated);
        add("another grid",
            "user,Rate these [x],Rate these [y],Do you agree [Tea is good]\nA,4,5,2\nB,3,,5\n",
            "--drop-columns 'Do you agree [Tea is good]'", rated);
        add("coded questions", "user,Q1_x,Q1_y,Q2\nA,4,5,2\nB,3,,5\n", "--drop-columns Q2", rated);
        add("after the last year", "user,x (1990),y (1991),z (1992),Is tidy\nA,4,,,2\nB,,3,1,5\n",
            "--drop-columns 'Is tidy'", "A/x (1990)=4 B/y (1991)=3 B/z (1992)=1");
        add("a score", "user,Score,x,y,z,w,v\nA,9,4,5,,,\nB,3,3,,,,\n", "--drop-columns Score", rated);
        add("after the last title", "user,x,y,z,Tends to be lazy\nA,4,5,,2\nB,3,,1,5\n",
            "--drop-columns 'Tends to be lazy'", rated + " B/z=1");
        add("questions above the header",
            "Id,Rate these films,,,Do you agree?\n,x,y,z,Tea\nA,4,5,,2\nB,3,,,5\n", "--drop-columns Tea",
            rated);
        add("numbered boxes", "user,x,y,p,q\nA,4,5,1,2\nB,3,,1,\nC,,,1,\nD,,,,2\nE,,,1,\nF,,,1,\n",
            "--drop-columns p,q", rated);
        add("ranks", "user,x,y,p,q,r\nA,4,5,1,2,3\nB,3,,3,1,2\nC,,,2,3,1\nD,,,1,3,2\n", "--drop-columns 4-6",
            rated);
        add("yes and no", "user,x,y,Vegan\nA,4,5,0\nB,3,,1\nC,,,0\n", "--drop-columns Vegan", rated);
        add("ticks", "user,x,y,Cinema\nA,4,5,1\nB,3,,1\nC,,,1\nD,,,\nE,,,1\nF,,,1\n", "--drop-columns Cinema",
            rated);
    }

    static void addCodes() {
        add("0 in a list", "user,item,rating\nA,x,0\nA,y,0\nB,x,7\n", "--missing 0", "B/x=7");
        add("-1 in a list", "user,item,rating\nA,x,-1\nA,y,3\nB,x,7\n", "--missing -1", "A/y=3 B/x=7");
        add("two codes", "user,item,rating\nA,x,-1\nA,y,3\nB,x,7\nB,y,99\n", "--missing -1,99",
            "A/y=3 B/x=7");
        add("0 beside a blank", "user,x,y,z\nA,0,4,\nB,2,0,5\n", "--missing 0", "A/y=4 B/x=2 B/z=5");
        add("99 beside a blank", "user,x,y,z\nA,99,4,\nB,2,1,5\n", "--missing 99", "A/y=4 B/x=2 B/y=1 B/z=5");
        add("one 0 in a full table", "user,x,y,z\nA,0,4,9\nB,2,10,5\n", "--missing none",
            "A/x=0 A/y=4 A/z=9 B/x=2 B/y=10 B/z=5");
        add("a slip", "user,x,y\nA,4,55\nB,1,\n", "--missing 55", "A/x=4 B/x=1");
    }

    static ReadOptions optionsInShell(QString typed) { return readOptionsIn(typed.replace('\'', '"')); }

private Q_SLOTS:
    void asksAndTakesTheAnswer_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("expected");
        addLayouts();
        addColumns();
        addCodes();
    }

    void asksAndTakesTheAnswer() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, answer);
        QFETCH(QString, expected);
        const QString outcome = outcomeOf(bytes);
        QVERIFY2(outcome.startsWith("ask:"), qPrintable(outcome));
        LACUNA_SAYS(outcome, outcome.contains("USER,ITEM") && !answer.contains("none,") &&
                                     answer.startsWith("--columns")
                                 ? "--columns"
                                 : answer);
        QCOMPARE(outcomeOf(Source{{}, bytes}, optionsInShell(answer)), expected);
    }

    void everyAnswerEndsItsQuestion_data() { asksAndTakesTheAnswer_data(); }

    void everyAnswerEndsItsQuestion() {
        QFETCH(QByteArray, bytes);
        const Preview preview = previewRatings({{}, bytes}, {});
        QVERIFY(preview.ratings.empty());
        const ReadQuestion& question = preview.plan.questions.at(0);
        for (const ReadAnswer& answer : question.answers) {
            const ReadPlan next = previewRatings({{}, bytes}, answer.option.appliedTo({})).plan;
            QVERIFY2(std::ranges::count(next.questions, question.text, &ReadQuestion::text) == 0,
                     qPrintable(answer.label));
        }
    }

    void opensWhatIsClear() {
        QCOMPARE(outcomeOf(",7,9\nUp (2009),4,\nHer (2013),,2\n"), "7/Up (2009)=4 9/Her (2013)=2");
        QCOMPARE(outcomeOf(",User 1,User 2\nx,4,\ny,,2\n"), "User 1/x=4 User 2/y=2");
        QCOMPARE(outcomeOf("movie,A,B\n### - ###,4,\n#Alive,,2\n"), "A/### - ###=4 B/#Alive=2");
        QCOMPARE(
            outcomeOf("Timestamp,x,y,What do you ride\n2025-02-03 10:10,4,,Bus\n2025-02-03 10:11,,2,Tram\n"),
            "1/x=4 2/y=2");
        QCOMPARE(outcomeOf("Timestamp,What should we call you?,x,y\n2025-02-03,A,4,\n2025-02-03,B,,2\n"),
                 "A/x=4 B/y=2");
        QCOMPARE(outcomeOf("user,Up,I Am Legend,Who Framed Roger Rabbit?\nA,4,,1\n"),
                 "A/Up=4 A/Who Framed Roger Rabbit?=1");
        QCOMPARE(outcomeOf("User_ID,Anime_ID,Feedback\n1,1,5\n1,2,2\n"), "1/1=5 1/2=2");
        QCOMPARE(outcomeOf("57\t140\t3\t1.742.995.886\n12\t7\t1\t1.717.465.360\n"), "12/7=1 57/140=3");
        QCOMPARE(outcomeOf("user,item,rating\nA,x,0\nA,y,1\nB,x,0\n"), "A/x=0 A/y=1 B/x=0");
        QCOMPARE(outcomeOf("user,item,plays\nA,x,1\nA,y,2\nB,x,999\n"), "A/x=1 A/y=2 B/x=999");
        QCOMPARE(outcomeOf("user,item,rating\nA,x,4\n,077/1,\n,,\n"), "A/x=4");
    }

    void takesNoTimesForRatings() {
        LACUNA_SAYS(outcomeOf("1,70,978300760\n1,71,978300761\n", "--kind ratings"), "times in column 3");
        QCOMPARE(outcomeOf("1,70,978300760\n1,71,978300761\n"), "1/70=1 1/71=1");
    }

    void notesNamesThatAreNearlyAlike() {
        const Import import = readRatings(Source{{}, "user,item,rating\nBram,x,4\nBRAM.,y,2\n"});
        QCOMPARE(import.ratings.userCount(), 2);
        LACUNA_SAYS(import.notes.at(0).text, "\"Bram\" and \"BRAM.\"");
    }

    void asksAboutNumbersBesideWords() {
        const QByteArray bytes = "user,p,x,y\nA,2,good,bad\nB,1,bad,good\n";
        LACUNA_SAYS(outcomeOf(bytes, "--words bad=1,good=5"), "--drop-columns p");
        QCOMPARE(outcomeOf(bytes, "--words bad=1,good=5 --drop-columns p"), "A/x=5 A/y=1 B/x=1 B/y=5");
    }

    /// A class's table of 1 to 5 with gaps, of any small size, and the same as a list.
    void ordinaryFilesRaiseNoQuestion() {
        const QByteArrayList films{"Alien", "The Fly",     "Up",   "Mean Girls",
                                   "Heat",  "Dune (2021)", "1917", "Coco"};
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const int width = 3 + random.below(6);
            QByteArray table = "name," + films.first(width).join(',') + '\n';
            QByteArray list = "user,item,rating\n";
            QStringList cells;
            for (int user = 6 + random.below(25); user > 0; --user) {
                const QByteArray name = "Pat " + QByteArray(1, char('a' + user / 6)) + char('a' + user % 6);
                table += name;
                for (const QByteArray& film : films.first(width)) {
                    const QByteArray value =
                        random.below(4) == 0 ? "" : QByteArray::number(1 + random.below(5));
                    table += ',' + value;
                    if (!value.isEmpty()) {
                        list += name + ',' + film + ',' + value + '\n';
                        cells << name + '/' + film + '=' + value;
                    }
                }
                table += '\n';
            }
            cells.sort();
            QCOMPARE(outcomeOf(table), cells.join(' '));
            QCOMPARE(outcomeOf(list), cells.join(' '));
        }
    }

    void aSecondResponseReplacesTheFirst() {
        const QByteArray form = "Timestamp,Email Address,Name,x,y\n2026-03-01 10:00,a@b.c,Ada,1,1\n"
                                "2026-03-01 10:01,d@e.f,Ada,,2\n";
        const QByteArray again = form + "2026-03-01 10:02,A@b.c,Ada L,5,\n";
        QCOMPARE(outcomeOf(again), "Ada L/x=5 Ada/y=2");
        QCOMPARE(outcomeOf(again, "--drop-columns 1-2"), "Ada L/x=5 Ada/y=2");
        QCOMPARE(outcomeOf(again, "--name-column 2"), "A@b.c/x=5 d@e.f/y=2");
        const QString first = "Ada (2)/y=2 Ada/x=1 Ada/y=1";
        QCOMPARE(outcomeOf(again, "--repeats earliest"), first);
        QCOMPARE(outcomeOf(form + "2026-03-01 09:00,a@b.c,Ada L,5,\n"), first);
        const Note note = readRatings(Source{{}, again}).notes.back();
        LACUNA_SAYS(note.text, "line 2: replaced by a later response");
        QCOMPARE(readRatings(Source{{}, again}, note.reverse.appliedTo({})).ratings.userCount(), 3);
    }

    void reportsBadLinesTogether() {
        const QByteArray list = "user,item,rating\nA,x,4\nA,y,oops\n,y,3\nB,x,2\nB,y,3,5\n";
        const QByteArray table = "user,x,y\nA,4,\nC,oops,1\nD,1,2,3\nB,2,\nE,1,3..5\n";
        for (const QByteArray& bytes : {list, table}) {
            for (const char* part : {"Line 3 has", "Line 4 has", "Line 6 has", "--drop-rows 3-4,6"}) {
                LACUNA_SAYS(outcomeOf(bytes), part);
            }
            QCOMPARE(outcomeOf(bytes, "--drop-rows 3-4,6"), "A/x=4 B/x=2");
            QCOMPARE(outcomeOf(bytes, "--drop-bad-lines"), "A/x=4 B/x=2");
        }
        const QByteArray many = list + QByteArray("C,x,3\nC,y,3\nC,z,oops\n").repeated(2000);
        LACUNA_SAYS(outcomeOf(many), "2,003 faults");
        LACUNA_SAYS(outcomeOf(many), "--drop-bad-lines");
        QCOMPARE(outcomeOf(many, "--drop-bad-lines"), "A/x=4 B/x=2 C/x=3 C/y=3");
    }

    void aHeadingComesBeforeARange() {
        QCOMPARE(outcomeOf("user,x,y,2-3\nA,4,,1\n", "--drop-columns 2-3"), "A/x=4");
        QCOMPARE(outcomeOf("user,x,y,2-3\nA,4,,1\n", "--drop-columns #2-3"), "A/2-3=1");
        LACUNA_SAYS(outcomeOf("user,x,y\nA,4,\n", "--drop-columns 2-9"), "no column");
        QVERIFY_THROWS_EXCEPTION(UsageError, readOptionsIn("--drop-rows 9-2"));
    }

    void refusesALongName() {
        const QByteArray longest(longestName, 'n');
        for (const QByteArray shape :
             {"user,x,y\nA,1,\n@,2,3\n", "user,@,y\nA,1,\n", "user,item,rating\n@,x,1\n",
              "user,itemId,title,rating\nA,1,@,1\n", R"({"A": {"@": 1}})"}) {
            QVERIFY(!outcomeOf(QByteArray(shape).replace('@', longest)).startsWith("error"));
            for (const QByteArray& name : {QByteArray(longest + 'n'), QByteArray(250'000, 'n')}) {
                LACUNA_SAYS(outcomeOf(QByteArray(shape).replace('@', name)), "more than 1,000 characters");
            }
        }
    }

    void readsManyColumnsCalledMax() {
        const QByteArray bytes = "user" + QByteArray(",Max").repeated(20'000) + "\nA" +
                                 QByteArray(",3,5").repeated(10'000) + "\nB" +
                                 QByteArray(",4,").repeated(10'000) + '\n';
        QCOMPARE(readRatings(Source{{}, bytes}).ratings.size(), 30'000);
    }
};

LACUNA_TEST(ReadQuestionsTest)

} // namespace lacuna::test

#include "read_questions_test.moc"
