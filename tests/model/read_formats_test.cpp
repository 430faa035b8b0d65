#include "model/core/random.h"
#include "model/io/write.h"
#include "tests/model/reading_support.h"
#include "tests/support/archives.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

namespace lacuna::test {

class ReadFormatsTest : public QObject {
    Q_OBJECT

    const QString four_ = "A/x=4 A/z=2.5 B/x=1 B/y=5";

    static Source fixture(const QString& name) { return {LACUNA_SOURCE_DIR "/tests/model/files/" + name}; }

    /// From JSON that is spelt with apostrophes.
    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }

    static QByteArray xlsx(const QByteArray& rows) { return zipped(workbookParts({{"S", rows}})); }

    static QByteArray ods(const QByteArray& rows) {
        return zipped({{"mimetype", ""},
                       {"content.xml", "<spreadsheet><table name='S'>" + rows + "</table></spreadsheet>"}});
    }

    static QByteArray textCells(const QByteArray& texts) {
        QByteArray xml;
        for (const QByteArray& text : texts.split(',')) {
            xml += "<c t='str'><v>" + text + "</v></c>";
        }
        return xml;
    }

private Q_SLOTS:
    void readsWhatLibreOfficeWrote() {
        for (const QString suffix : {".ods", ".xlsx"}) {
            // A merged title, a hidden sheet, a comment, formulas, and a number shown as "3 stars".
            QCOMPARE(outcomeOf(fixture("libreoffice/class" + suffix)),
                     "24/img_x0041_b=1 Ada/Alien=4 Ada/Zoë  & \"Co\"=4 Ada/img_x0041_b=4 Ben/Alien=2.5 "
                     "Ben/Zoë  & \"Co\"=0");
            LACUNA_SAYS(outcomeOf(fixture("libreoffice/typed-date" + suffix)),
                        "Line 2 has \"2026-04-05\" under \"Brave\", which is a date");
        }
        for (const QString name : {"list.ods", "list.xlsx", "list-1904.xlsx"}) {
            const Ratings ratings = readRatings(fixture("libreoffice/" + name)).ratings;
            QCOMPARE(ratingsText(ratings), "Ada/Alien=5 Ada/Brave=3 Ben/Alien=4");
            QCOMPARE(ratings.timeOf({1, 0}), 1'000'000'000'000); // 2001-09-09 01:46:40
            QCOMPARE(ratings.timeOf({0, 1}) - ratings.timeOf({0, 0}), ((10 * 60 + 30) * 60 + 15) * 1000);
        }
    }

    void readsWhatOtherProgramsWrite() {
        const auto outcome = [](const QString& name, const QString& options = {}) {
            return outcomeOf(fixture("others/" + name), readOptionsIn(options));
        };
        LACUNA_SAYS(outcome("date-cells-two.xlsx"), "Line 3 has \"2026-03-05\"");
        LACUNA_SAYS(outcome("formula-xlsxwriter.xlsx"),
                    "a formula under \"Brave\" that was never calculated");
        LACUNA_SAYS(outcome("badcrc.csv.gz"), "damaged");
        QCOMPARE(readRatings(fixture("others/list-days.xlsx")).ratings.timeOf({0, 0}), 1'767'571'200'000);
        QCOMPARE(outcome("mixed-dates.xlsx"), "Ann/Alien=5 Bob/Alien=4 Bob/Coco=2");
        QCOMPARE(readRatings(fixture("others/escapes.xlsx")).ratings.items().ids(),
                 QStringList({"img_x0041_b", "Tab bed", "a b"}));
        QCOMPARE(outcome("openxlsx-numbers.xlsx", "--header no --name-column none"),
                 "1/1=5 1/3=3 1/4=1 2/1=4 2/2=2 2/4=2 3/2=1 3/3=4 3/4=3");
        QCOMPARE(outcome("root-part.xlsx"), "Ann/A=5 Bob/B=3");
        QCOMPARE(outcome("pandas-multiindex.xlsx"),
                 "Ann/Alien=5 Ann/Brave=3 Bob/Alien=4 Bob/Coco=2 Cy/Coco=1");
        QCOMPARE(outcome("cp437.zip", "--sheet 1"), "x/A=1 y/A=2 y/B=3");
        QCOMPARE(outcome("cp437.zip", "--sheet 2"), "x/A=5 y/A=4 y/B=4");
    }

    void neverDropsAColumnOfSpoiltRatings() {
        const QByteArray header = "<row>" + textCells("user,x,y") + "</row>";
        for (const QByteArray cell :
             {"<c><f>B2</f></c>", "<c t='e'><v>#REF!</v></c>", "<c t='d'><v>2026-04-05</v></c>"}) {
            const QByteArray bytes = xlsx(header + "<row>" + textCells("A,4") + cell + "</row><row>" +
                                          textCells("B,2") + cell + "</row>");
            LACUNA_SAYS(outcomeOf(bytes), "--drop-columns y");
            QCOMPARE(outcomeOf(bytes, "--drop-columns y"), "A/x=4 B/x=2");
        }
        LACUNA_SAYS(outcomeOf(xlsx(header + "<row><c><f>Z1</f></c>" + textCells("4,2") + "</row>")),
                    "never calculated");
    }

    void refusesAVastSheet() {
        const QByteArray far = "<row>" + textCells("A,4") + "<c r='XFD1'><v>1</v></c></row>";
        LACUNA_SAYS(outcomeOf(xlsx(far.repeated(100))), "100 rows and 16,384 columns");
        LACUNA_SAYS(outcomeOf(ods("<table-row number-rows-repeated='1000000'><table-cell value='1' "
                                  "number-columns-repeated='16000'/></table-row>")),
                    "the limit");
    }

    void refusesWhatWouldGrowOutOfProportion() {
        LACUNA_SAYS(
            outcomeOf(ods("<table-row number-rows-repeated='400000'><table-cell><p>" + QByteArray(900, 'n') +
                          "</p></table-cell><table-cell value='1'/></table-row>")),
            "repeats long texts");
        QByteArrayList records;
        for (int key = 0; key < 2000; ++key) {
            records << json("{'k" + QByteArray::number(key) + "':1}");
        }
        LACUNA_SAYS(outcomeOf(records.join('\n')), "too many different keys");
        LACUNA_SAYS(outcomeOf('[' + records.join(',') + ']'), "too many different keys");
    }

    void checksAGzipFile() {
        const QByteArray text = "user,item,rating\nA,x,4\nA,z,2.5\n";
        QCOMPARE(outcomeOf(gzipped(text) + gzipped("B,x,1\nB,y,5\n") + QByteArray(9, 0)), four_);
        for (const QByteArray& whole : {gzipped(text), tarGzipped({{"r.csv", text}})}) {
            // The last eight bytes are the checksum and the length.
            for (qsizetype place = whole.size() - 8; place < whole.size(); ++place) {
                QByteArray bytes = whole;
                bytes[place] = char(bytes[place] ^ 1);
                LACUNA_SAYS(outcomeOf(bytes), "damaged");
            }
        }
    }

    void tellsArchivedFilesApart() {
        const QByteArray bytes = zipped(
            {{"a/R.csv", "user,x\nA,1\n"}, {"a/r.csv", "user,x\nA,2\n"}, {"b/r.csv", "user,x\nA,3\n"}});
        QCOMPARE(outcomeOf(bytes, "--sheet a/r.csv"), "A/x=2");
        QCOMPARE(outcomeOf(bytes, "--sheet 3"), "A/x=3");
        LACUNA_SAYS(outcomeOf(bytes, "--sheet r.csv"), "More than one file");
    }

    void holdsAMatrixToItsSize() {
        const QByteArray start = "%%MatrixMarket matrix coordinate real general\n2 3 2\n2 3 4\n";
        QCOMPARE(outcomeOf(start + "1\t1 5\n"), "1/1=5 2/3=4");
        for (const char* entry : {"0 1 5", "3 1 5", "1 4 5", "1.5 1 5", "-1 1 5", "a 1 5"}) {
            LACUNA_SAYS(outcomeOf(start + entry), "Line 4 is outside the matrix");
        }
    }

    void readsMovieLensTitlesInBothItsEncodings() {
        const ScratchFolder folder;
        const QString ratings = folder.write("ratings.dat", "1::1::5::978300760\n2::1::4::978300761\n");
        for (const auto& [title, encoding] :
             {std::pair("Café", ""), {"Caf\xe9", ""}, {"Caf\x8e", "macintosh"}}) {
            folder.write("movies.dat", QByteArray("1::") + title + "::Drama\n");
            QCOMPARE(readRatings(ratings, {.encoding = encoding}).ratings.items().titles(),
                     QStringList("Café"));
        }
    }

    void readsJson_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArrayList records{
            json("{'user_id':'A','asin':'x','overall':4.0,'vote':'2','text':'a\\n\\'b\\''}"),
            json("{'user_id':'A','asin':'z','overall':2.5,'helpful':[1,2]}"),
            json("{'overall':1,'asin':'x','user_id':'B'}"), json("{'user_id':'B','asin':'y','overall':'5'}")};
        QTest::newRow("nested") << json(
            "{'A': {'x': 4, 'y': null, 'z': 2.5}, 'B': {'x': 1, 'y': 5}, 'C': {}}");
        QTest::newRow("lines") << records.join("\r\n");
        QTest::newRow("packed lines") << gzipped(records.join("\n\n"));
        QTest::newRow("records") << "\xef\xbb\xbf[\n" + records.join(",\n") + "\n]";
        QTest::newRow("wrapped") << json("{'version': 2, 'ratings': [") + records.join(',') + "]}";
        QTest::newRow("numbered") << QString(json("{'0':%1,'1':%2,'2':%3,'3':%4}"))
                                         .arg(QString(records[0]), QString(records[1]), QString(records[2]),
                                              QString(records[3]))
                                         .toUtf8();
        QTest::newRow("rows") << json("[['A','x',4],['A','z',2.5],['B','x',1],['B','y',5]]");
        QTest::newRow("a table's records") << json("[{'x':4,'z':2.5,'who':'A'},{'who':'B','x':1,'y':5}]");
        QTest::newRow("columns") << json(
            "{'user':['A','A','B','B'],'item':['x','z','x','y'],'rating':[4,2.5,1,5]}");
        QTest::newRow("split") << json(
            "{'columns':['x','y','z'],'index':['A','B'],'data':[[4,null,2.5],[1,5,null]]}");
        QTest::newRow("by item") << json("{'x':[{'user':'A','stars':4},{'user':'B','stars':1}],"
                                         "'y':[{'user':'B','stars':5}],'z':[{'user':'A','stars':2.5}]}");
    }

    void readsJson() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(outcomeOf(bytes), four_);
    }

    void refusesJsonAtItsLine() {
        const QByteArray line = json("{'user':9007199254740993,'item':'#1','rating':4}\n");
        QCOMPARE(outcomeOf(line + line), "9007199254740993/#1=4");
        LACUNA_SAYS(outcomeOf(line + line + "{\"user\":"), "Line 3 is not valid JSON");
        LACUNA_SAYS(outcomeOf(line + json("{'user':1,'item':2,'rating':true}\n") + line),
                    "Line 2 has \"true\"");
        LACUNA_SAYS(outcomeOf("{\n\"A\": {\"x\": 4,\n oops}}"), "Line 3 is not valid JSON");
        LACUNA_SAYS(outcomeOf(json("{'a': 1}")), "no shape");
        LACUNA_SAYS(
            outcomeOf(json("[{'judge':'A','drink':'x','rating':4},{'judge':'A','drink':'y','rating':2}]")),
            "--columns");
        QCOMPARE(outcomeOf("[REC],4,,1\nUp,2,3,\n"), "Up/1=2 Up/2=3 [REC]/1=4 [REC]/3=1");
    }

    void readsTheNetflixLayout() {
        const QByteArray bytes = "1:\r\n30,4,2001-09-09\r\n7,2,2005-01-02\r\n2:\r\n3:\r\n30,5,2004-01-10\r\n";
        QCOMPARE(outcomeOf(bytes), "30/1=4 30/3=5 7/1=2");
        QCOMPARE(readRatings(Source{{}, bytes}).ratings.timeOf({1, 0}), 999'993'600'000);
        LACUNA_SAYS(outcomeOf(bytes + "8,oops,2004-01-10"), "Line 7 has \"oops\"");
    }

    void namesFormatsThatItDoesNotRead() {
        const QByteArray zeros(8, 0);
        for (const auto& [start, name] : {std::pair("PAR1\x15\x04", "Parquet"),
                                          {"MATLAB 5.0 MAT-file", ".mat"},
                                          {"\x93NUMPY\1", "NumPy"},
                                          {"\x89HDF\r\n", "HDF5"},
                                          {"SQLite format 3", "SQLite"},
                                          {"\x80\x04\x95", "pickle"},
                                          {"<!DOCTYPE html>", "web page"},
                                          {"\1\2\3", "not a text file"}}) {
            LACUNA_SAYS(outcomeOf(start + zeros), name);
            QVERIFY(!outcomeOf(start + zeros).contains("UTF-16"));
        }
        LACUNA_SAYS(outcomeOf(gzipped("RDX3\nX\n")), ".RData");
        LACUNA_SAYS(outcomeOf(zipped({{"xl/workbook.bin", "x"}})), ".xlsb");
        LACUNA_SAYS(outcomeOf(QByteArray("\0a\0,\0b", 6)), "--encoding utf-16be");
    }

    void anyTimeReadsBackFromAList() {
        const ScratchFolder folder;
        Random random(1);
        QStringList items;
        std::vector<Rating> written;
        for (int item = 0; item < 300; ++item) {
            items << QString::number(item);
            // From the year 385 to 3555, to the millisecond.
            written.push_back({0, item, 3, Time((random.uniform() - 0.5) * 1e14)});
        }
        writeRatings(folder.path("list.csv"), Ratings(Names({"A"}), Names(items), written), Layout::Long);
        std::vector<Rating> read;
        readRatings(folder.path("list.csv")).ratings.forEach([&](const Rating& rating) {
            read.push_back(rating);
        });
        QVERIFY(read == written);
    }
};

LACUNA_TEST(ReadFormatsTest)

} // namespace lacuna::test

#include "read_formats_test.moc"
